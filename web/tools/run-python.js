// Runs Python in Pyodide under Node for the build. Standard input holds the job, as sitebuild/node.py writes it.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

/** @type {{source: string, stdlib: string | null, path: string[], mounts: Record<string, string>}} */
const job = JSON.parse(readFileSync(0, "utf8"));

// Node's own report would quote the failing line, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const python = await loadPyodide({
  stdLibURL: job.stdlib ?? undefined,
  env: {
    PYTHONHASHSEED: "0", // compiled files are the same in every build
    PYTHONNODEBUGRANGES: "1", // and smaller: a traceback keeps its lines, but not their columns
    PYTHONPATH: job.path.map((zip) => `/${basename(zip)}`).join(":"),
  },
  fsInit: async (files) => {
    for (const zip of job.path) files.writeFile(`/${basename(zip)}`, readFileSync(zip));
  },
});
for (const [inside, outside] of Object.entries(job.mounts)) python.mountNodeFS(inside, outside);

// The packed image has no event loop, so only a source that waits gets one.
if (/^await /m.test(job.source)) await python.runPythonAsync(job.source);
else python.runPython(job.source);
