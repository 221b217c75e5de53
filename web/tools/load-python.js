// Starts Pyodide under Node, for the build and for tests.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

/**
 * @typedef {object} Setup Whatever is null is as Pyodide ships it.
 * @property {string | null} runtime A folder with the WebAssembly and its script.
 * @property {string | null} stdlib
 * @property {string[]} path Zip files to import from.
 */

const STOCK = fileURLToPath(new URL("../node_modules/pyodide", import.meta.url));

/** @type {(setup: Setup, stdout?: (line: string) => void) => ReturnType<typeof loadPyodide>} */
export async function loadPython({ runtime, stdlib, path }, stdout) {
  const python = await loadPyodide({
    indexURL: runtime ?? STOCK,
    lockFileURL: join(STOCK, "pyodide-lock.json"),
    stdLibURL: stdlib ?? join(STOCK, "python_stdlib.zip"),
    stdout,
    env: {
      PYTHONHASHSEED: "0", // compiled files are the same in every build
      PYTHONNODEBUGRANGES: "1", // and smaller: a traceback keeps its lines, but not their columns
      PYTHONPATH: path.map((zip) => `/${basename(zip)}`).join(":"),
    },
    fsInit: async (files) => {
      for (const zip of path) files.writeFile(`/${basename(zip)}`, readFileSync(zip));
    },
  });
  if (runtime && existsSync(join(runtime, "marks.json"))) process.on("exit", () => keepMarks(python, runtime));
  return python;
}

/**
 * A runtime that is being profiled marks in its memory each function that is called: see sitebuild/profiling/.
 * @type {(python: any, runtime: string) => void}
 */
function keepMarks(python, runtime) {
  const [start, end] = JSON.parse(readFileSync(join(runtime, "marks.json"), "utf8"));
  writeFileSync(join(runtime, `${process.pid}.marks`), python._module.HEAPU8.subarray(start, end));
}
