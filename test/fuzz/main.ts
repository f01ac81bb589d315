// npm run -s source -- test/fuzz/main.ts TARGET[,TARGET…] [COUNT] [SEED] [FIRST INPUT]
import { fuzz } from './fuzz.ts';

const [names, count = 10_000, seed = 1, from = 0] = process.argv.slice(2);
const options = { count: Number(count), seed: Number(seed), from: Number(from) };
for (const { faults, ...report } of await fuzz(names.split(','), options)) {
  console.log([JSON.stringify(report), ...faults].join('\n'));
  if (faults.length > 0) process.exitCode = 1;
}
