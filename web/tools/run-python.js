// Runs Python in Pyodide under Node for the build. Standard input holds the job, as sitebuild/node.py writes it.

import { readFileSync } from "node:fs";
import { loadPython } from "./load-python.js";

/** @type {import("./load-python.js").Setup & {source: string, mounts: Record<string, string>}} */
const job = JSON.parse(readFileSync(0, "utf8"));

// Node's own report would quote the failing line, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

const python = await loadPython(job);
for (const [inside, outside] of Object.entries(job.mounts)) python.mountNodeFS(inside, outside);

// The packed image has no event loop, so only a source that waits gets one.
if (/^await /m.test(job.source)) await python.runPythonAsync(job.source);
else python.runPython(job.source);
