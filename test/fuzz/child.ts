// Feeds inputs to targets, in a process that may be lost. See `fuzz.ts`.
import { openSync, writeSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { inputsOf } from './inputs.ts';
import { faultIn } from './judge.ts';

const { module, names, seed, from, count, limits, trail } = JSON.parse(process.argv[2]);
const { TARGETS } = await import(module);
const trailFile = openSync(trail, 'w');
const counter = new Int32Array(new SharedArrayBuffer(4));
const workerData = { counter, ...limits };
new Worker(new URL('guard.js', import.meta.url), { workerData, execArgv: [] }).unref();

const bufferMiB = () => getHeapStatistics().external_memory / 2 ** 20;

async function attempt(read, bytes) {
  const before = bufferMiB();
  Atomics.add(counter, 0, 1);
  let outcome = { isAccepted: true };
  try {
    await read(bytes);
  } catch (error) {
    outcome = { isAccepted: false, fault: faultIn(error, bytes) };
  }
  Atomics.add(counter, 0, 1);
  // A buffer that is never written to is not resident, so the guard cannot see it.
  const taken = Math.round(bufferMiB() - before);
  return taken > limits.mostBufferMiB ? { fault: `memory: ${taken} MiB of buffers` } : outcome;
}

for (const name of names) {
  const samples = await TARGETS[name]();
  for (const { name: sample, content, read } of samples) {
    try {
      await read(Buffer.from(content));
    } catch (cause) {
      throw new Error(`${name}: the sample ${sample} must be sound`, { cause });
    }
  }
  const inputAt = inputsOf(samples, seed);
  const report = { name, accepted: 0, refused: 0, faults: [] };
  const kinds = new Set();
  const start = process.cpuUsage();
  for (let index = from; index < from + count; index++) {
    const { sample, bytes } = inputAt(index);
    writeSync(trailFile, JSON.stringify({ name, index, sample: sample.name }).padEnd(200), 0);
    if (count === 1) writeSync(openSync(`${trail}.input`, 'w'), bytes);
    const { isAccepted, fault } = await attempt(sample.read, bytes);
    if (fault === undefined) report[isAccepted ? 'accepted' : 'refused']++;
    else {
      const kind = fault.replace(/\d+/g, '').slice(0, 110);
      if (!kinds.has(kind)) report.faults.push({ index, sample: sample.name, fault });
      kinds.add(kind);
    }
  }
  writeSync(trailFile, ' '.repeat(200), 0);
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify({ ...report, seconds: Math.round((user + system) / 1e5) / 10 }));
}
