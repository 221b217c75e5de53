// Starts Python from files already downloaded. It runs in the worker, or on the main thread where a worker is refused.

/**
 * @typedef {Record<"stdlib" | "library" | "engine", ArrayBuffer> & {wasm: ArrayBuffer | string, abi: string}} Image
 *   `wasm` is an address where the service worker holds a checked copy.
 */

// Pyodide can only fetch its files, so it is given this address and answered from memory.
const MEMORY = "memory://pyodide/";
const WASM = "application/wasm";

/**
 * @param {typeof import("./pyodide.js")} runtime
 * @param {Image} image
 * @returns {Promise<(request: string) => string>}
 */
export async function startPython({ loadPyodide, createPyodideModule }, image) {
  /** @type {Record<string, Response | undefined>} */
  const answers = {
    [`${MEMORY}pyodide.asm.wasm`]: await wasmResponse(image.wasm),
    [`${MEMORY}python_stdlib.zip`]: new Response(image.stdlib),
  };
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (url, options) => answers[String(url)] ?? realFetch(url, options);
  try {
    const python = await loadPyodide({
      indexURL: MEMORY,
      createPyodideModule,
      lockFileContents: JSON.stringify({ info: { abi_version: image.abi }, packages: {} }),
      env: { PYTHONPATH: "/engine.zip:/library.zip" },
      fsInit: async (files) => {
        files.writeFile("/engine.zip", new Uint8Array(image.engine));
        files.writeFile("/library.zip", new Uint8Array(image.library));
      },
    });
    return python.pyimport("dicecup.app.bridge").handle;
  } finally {
    globalThis.fetch = realFetch;
  }
}

/** @param {Image["wasm"]} wasm */
async function wasmResponse(wasm) {
  const response = typeof wasm === "string" ? await fetch(wasm) : new Response(wasm);
  if (!response.ok) throw new Error("Pyodide is no longer in the cache.");
  // Untouched, a cached response brings the machine code that the browser compiled last time.
  if (response.headers.get("Content-Type") === WASM) return response;
  // With any other type, which some hosts send, Pyodide would wait for ever.
  return new Response(response.body, { headers: { "Content-Type": WASM } });
}
