// Starts Python from files already downloaded. It runs in the worker, or on the main thread where a worker is refused.

/** @typedef {Record<"wasm" | "stdlib" | "library" | "engine", ArrayBuffer> & {abi: string}} Image */

// Pyodide can only fetch its files, so it is given this address and answered from memory.
const MEMORY = "memory://pyodide/";

/**
 * @param {typeof import("./pyodide.js")} runtime
 * @param {Image} image
 * @returns {Promise<(request: string) => string>}
 */
export async function startPython({ loadPyodide, createPyodideModule }, image) {
  /** @type {Record<string, Response | undefined>} */
  const answers = {
    // With any other type, which some hosts send, Pyodide would wait for ever.
    [`${MEMORY}pyodide.asm.wasm`]: new Response(image.wasm, { headers: { "Content-Type": "application/wasm" } }),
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
