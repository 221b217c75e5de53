// Pyodide's two scripts as one .js file, apart from our own code so that our updates leave it cached.

export { loadPyodide } from "pyodide";
// @ts-expect-error: Emscripten's output comes without types.
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
