// What the coach's wasm module takes, in CPU time and memory, with Node standing in for the worker.
// Usage, after scripts/build: node benches/worker.js [MODULES]

/* global Buffer, console, process */

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const modules = resolve(process.argv[2] ?? "target/modules");

// The first byte of a message, and the variants that are used here, as in src/protocol.rs.
const VERSION = 5;
const [WEIGHTS, OUTLOOK, SOLVE, CONTINUE] = [0, 2, 7, 8];
const [WORKING, SOLVED] = [7, 8];
const CASUAL_PLAYER = [0, 30];

const varint = (number) => (number < 128 ? [number] : [128 + (number % 128), ...varint(Math.floor(number / 128))]);
const board = (rows, code) => [rows, code.length / rows, code.length, ...[...code].map((it) => parseInt(it, 36))];

/** Gives `work` a new module, as a function from a request to the variant and the fields of its response. */
async function measure(name, work) {
  let response;
  globalThis.postMessage = (bytes) => (response = bytes);
  const { default: init } = await import(`${pathToFileURL(`${modules}/coach.js`)}?${encodeURIComponent(name)}`);
  const { memory } = await init({ module_or_path: readFileSync(`${modules}/coach_bg.wasm`) });
  const ask = (body) => {
    globalThis.onmessage({ data: Uint8Array.from([VERSION, 1, 0, 0, 0].concat(body)) });
    return Buffer.from(response.subarray(5));
  };
  let start = process.cpuUsage();
  const note = work(ask, () => (start = process.cpuUsage())) ?? "";
  const { user, system } = process.cpuUsage(start);
  const megabytes = Math.round(memory.buffer.byteLength / 1e6);
  console.log(`${name}: ${((user + system) / 1e6).toFixed(2)} s, ${megabytes} MB ${note}`);
}

function hint(ask, rows, code) {
  if (ask([OUTLOOK, ...board(rows, code), ...CASUAL_PLAYER])[0] !== OUTLOOK) throw new Error(`No hint for ${code}`);
}

await measure("Solving 1232014587a3edcb for 128, with 1024 locked", (ask) => {
  const question = [...board(4, "1232014587a3edcb"), 0, 0, 7, 1, 10, 0];
  let response = ask([SOLVE, ...question, ...varint(2e6), ...varint(2e8), 1]);
  while (response[0] === WORKING) response = ask([CONTINUE]);
  if (response[0] !== SOLVED) throw new Error("Not solved");
  return `(${response.readDoubleLE(1).toFixed(6)})`;
});

await measure("The first hint on 2x4", (ask) => hint(ask, 2, "10000010"));

for (const [file, rows, cols, large] of [
  ["3x3.bin", 3, 3, "4765"],
  ["3x4.bin", 3, 4, "3421a875"],
  ["odds.bin", 4, 4, "4562a987"],
  ["weights.bin", 4, 4, "4562ca87"],
]) {
  const weights = [...readFileSync(`public/coach/${file}`)];
  const load = (ask) => void ask([WEIGHTS, ...varint(weights.length)].concat(weights));
  await measure(`Loading ${file}`, load);
  await measure(`1,000 hints from ${file}`, (ask, restartClock) => {
    load(ask);
    restartClock();
    // Each board has other small tiles, so that no search finds the last one's estimates.
    const cells = rows * cols - large.length;
    for (let count = 0; count < 1000; count++) {
      const small = ((count * 40503) % 4 ** cells).toString(4).padStart(cells, "0");
      hint(ask, rows, small + large);
    }
  });
}
