// A thread that ends its process when one input takes too much. It counts the processor's time and
// not the clock's, so that a busy machine fails nothing.
import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';

const { counter, mostSeconds, mostResidentMiB } = workerData;
const secondsUsed = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
};

function end(reason) {
  writeSync(2, reason);
  process.kill(process.pid, 'SIGKILL');
}

let last = { count: -1, seconds: 0 };
setInterval(() => {
  const count = Atomics.load(counter, 0);
  // It is odd while an input is being read.
  if (count !== last.count || count % 2 === 0) last = { count, seconds: secondsUsed() };
  else if (secondsUsed() - last.seconds > mostSeconds) end(`a hang: over ${mostSeconds} s`);
  if (process.memoryUsage.rss() > mostResidentMiB * 2 ** 20)
    end(`memory: the process has over ${mostResidentMiB} MiB`);
}, 25);
