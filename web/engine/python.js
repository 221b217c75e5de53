// Starts Python. It runs in the worker, or on the main thread where a worker is refused.

import { unpack, unpackWhole } from "./unpack.js";

/** @import { Image, Source } from "./images.js" */
/** @typedef {(request: string) => string} Handle */

/** @type {(image: Image) => Promise<Handle>} */
export async function startPython(image) {
  const { sources } = image;
  // Compiling takes longest, so Pyodide's script sets itself up meanwhile.
  const module = compile(image);
  const files = Promise.all([
    importRuntime(image),
    contents(sources.stdlib),
    contents(sources.library),
    contents(sources.engine),
  ]);
  const [python] = await Promise.all([files.then((arrived) => load(image, module, ...arrived)), module]);
  const { handle } = python.pyimport("dicecup.app.bridge");
  return (request) => handle(request); // Python's own proxy would be asked whether it is a promise
}

/**
 * @param {Image} image
 * @param {Promise<WebAssembly.Module>} module
 * @param {typeof import("./pyodide.js")} runtime
 * @param {ArrayBuffer} stdlib
 * @param {ArrayBuffer} library
 * @param {ArrayBuffer} engine
 */
function load(image, module, runtime, stdlib, library, engine) {
  return fromMemory(module, stdlib, (indexURL) =>
    runtime.loadPyodide({
      indexURL,
      createPyodideModule: (settings) => runtime.createPyodideModule(quietAboutTraps(settings)),
      lockFileContents: JSON.stringify({ info: { abi_version: image.abi }, packages: {} }),
      // The seed that the profile was made with, so that Python takes the same paths.
      env: { PYTHONPATH: "/engine.zip:/library.zip", PYTHONHASHSEED: "0" },
      fsInit: async (files) => {
        files.writeFile("/engine.zip", new Uint8Array(engine));
        files.writeFile("/library.zip", new Uint8Array(library));
      },
    }),
  );
}

/** @type {(source: Source) => Promise<ArrayBuffer>} */
async function contents(source) {
  if (typeof source !== "string") return unpack(source);
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source} is no longer kept.`);
  return response.arrayBuffer();
}

/** @type {(image: Image) => Promise<typeof import("./pyodide.js")>} */
async function importRuntime({ sources: { script }, plainScript }) {
  if (typeof script === "string") return import(script);
  const address = URL.createObjectURL(new Blob([await unpack(script)], { type: "text/javascript" }));
  try {
    return await import(address);
  } catch {
    return await import(plainScript); // the host's own policy forbids scripts from memory
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** @type {(image: Image) => Promise<WebAssembly.Module>} */
async function compile({ sources: { wasm }, rest, wholeHash }) {
  // Untouched, a kept response brings the machine code that the browser compiled last time.
  if (typeof wasm === "string") return WebAssembly.compileStreaming(fetch(wasm));
  return WebAssembly.compile(await (rest ? unpackWhole(wasm, rest, wholeHash) : unpack(wasm)));
}

/**
 * Pyodide can only fetch and compile its files for itself, so while it starts, both are answered from memory.
 * @template Python
 * @param {Promise<WebAssembly.Module>} module
 * @param {ArrayBuffer} stdlib
 * @param {(indexURL: string) => Promise<Python>} load
 */
async function fromMemory(module, stdlib, load) {
  const place = "memory://pyodide/";
  const real = { fetch, instantiate: WebAssembly.instantiateStreaming };
  globalThis.fetch = async (url, options) =>
    String(url).startsWith(place)
      ? new Response(String(url).endsWith(".zip") ? stdlib : null)
      : real.fetch.call(globalThis, url, options);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: await module,
    instance: await WebAssembly.instantiate(await module, imports),
  });
  try {
    return await load(place);
  } finally {
    globalThis.fetch = real.fetch;
    WebAssembly.instantiateStreaming = real.instantiate;
  }
}

/**
 * Pyodide would report a missing function as a fault of its own, and call more functions to describe it.
 * @param {any} settings
 */
function quietAboutTraps(settings) {
  settings.preRun.push(() => {
    settings.API.fatal_error = (/** @type {unknown} */ error) => {
      throw error;
    };
  });
  return settings;
}
