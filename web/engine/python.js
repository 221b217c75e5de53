// Starts Python. It runs in the worker, or on the main thread where a worker is refused.

import { unpack, unpackWhole } from "./unpack.js";
import { readUnpacked } from "./unpacked.js";

/** @import { Name, PythonFiles } from "./python-files.js" */

/** @type {(files: PythonFiles) => Promise<(request: string) => string>} */
export async function startPython(files) {
  // Compiling takes longest, so Pyodide's script sets itself up meanwhile.
  const module = compile(files);
  const others = Promise.all([
    importRuntime(files),
    contents(files, "stdlib"),
    contents(files, "library"),
    contents(files, "engine"),
  ]);
  const [python] = await Promise.all([others.then((arrived) => load(files.abi, module, ...arrived)), module]);
  const { handle } = python.pyimport("dicecup.app.bridge");
  return (request) => handle(request); // Python's own proxy would be asked whether it is a promise
}

/**
 * @param {string} abi
 * @param {Promise<WebAssembly.Module>} module
 * @param {typeof import("./pyodide.js")} runtime
 * @param {ArrayBuffer} stdlib
 * @param {ArrayBuffer} library
 * @param {ArrayBuffer} engine
 */
function load(abi, module, runtime, stdlib, library, engine) {
  return fromMemory(module, stdlib, (indexURL) =>
    runtime.loadPyodide({
      indexURL,
      createPyodideModule: (settings) => runtime.createPyodideModule(quietAboutTraps(settings)),
      lockFileContents: JSON.stringify({ info: { abi_version: abi }, packages: {} }),
      // The seed that the profile was made with, so that Python takes the same paths.
      env: { PYTHONPATH: "/engine.zip:/library.zip", PYTHONHASHSEED: "0" },
      fsInit: async (files) => {
        files.writeFile("/engine.zip", new Uint8Array(engine));
        files.writeFile("/library.zip", new Uint8Array(library));
      },
    }),
  );
}

/** @type {(files: PythonFiles, name: Name) => Promise<ArrayBuffer>} */
async function contents(files, name) {
  const packed = files.packed[name];
  return packed ? unpack(packed) : (await readUnpacked(files, name)).arrayBuffer();
}

/** @type {(files: PythonFiles) => Promise<typeof import("./pyodide.js")>} */
async function importRuntime(files) {
  if (files.isServed && !files.packed.script) return import(files.addresses.script);
  const address = URL.createObjectURL(new Blob([await contents(files, "script")], { type: "text/javascript" }));
  try {
    return await import(address);
  } catch {
    return await import(files.plainScript); // the host's own policy forbids scripts from memory
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** @type {(files: PythonFiles) => Promise<WebAssembly.Module>} */
async function compile(files) {
  const { packed, rest, wholeHash } = files;
  if (!packed.wasm) return WebAssembly.compileStreaming(readUnpacked(files, "wasm"));
  return WebAssembly.compile(await (rest ? unpackWhole(packed.wasm, rest, wholeHash) : unpack(packed.wasm)));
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
