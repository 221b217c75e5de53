// Runs the packed engine under Node. Each line that comes in is [bridge, request], and one line answers it.

import { createInterface } from "node:readline";
import { loadPython } from "../../web/tools/load-python.js";

const [runtime, stdlib, ...path] = process.argv.slice(2);
const python = await loadPython({ runtime, stdlib, path }, console.error);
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
