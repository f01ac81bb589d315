// Reads one file of 60 MiB, and prints what became of it and the most memory that the process held.
import { HUGE_FILES } from './huge-files.ts';
import { faultIn } from './judge.ts';
import { TARGETS } from './targets/index.ts';

const [target, name, head, piece, tail = ''] = HUGE_FILES[JSON.parse(process.argv[2])];
const { read } = (await TARGETS[target]()).find((sample) => sample.name.endsWith(name));
const size = 60 * 2 ** 20;
const bytes = Buffer.alloc(head.length + size + tail.length);
let at = bytes.write(head, 'latin1');
if (typeof piece === 'string') bytes.fill(piece, at, at + size, 'latin1');
else for (let count = 0; at < bytes.length; count++) at += bytes.write(piece(count), at);
bytes.write(tail, head.length + size, 'latin1');

let fault;
try {
  await read(bytes);
} catch (error) {
  fault = faultIn(error, bytes);
}
console.log(JSON.stringify({ fault, peakMiB: Math.round(process.resourceUsage().maxRSS / 1024) }));
