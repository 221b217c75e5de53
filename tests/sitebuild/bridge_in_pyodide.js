// Runs the packed engine under Node. Each line that comes in is [bridge, request], and one line answers it.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const [stdlib, library, engine] = process.argv.slice(2);
const python = await loadPyodide({
  stdLibURL: stdlib,
  env: { PYTHONPATH: "/engine.zip:/library.zip" },
  stdout: console.error,
  fsInit: async (files) => {
    files.writeFile("/engine.zip", readFileSync(engine));
    files.writeFile("/library.zip", readFileSync(library));
  },
});
const { Bridge } = python.pyimport("dicecup.app.bridge");
const bridges = new Map();

for await (const line of createInterface({ input: process.stdin })) {
  const [name, request] = JSON.parse(line);
  if (!bridges.has(name)) bridges.set(name, Bridge());
  try {
    console.log(JSON.stringify({ reply: bridges.get(name).handle(request) }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
