// Plays outside the test runner, whose modules make the rules much slower.
import { playAtRandom } from './play-at-random.ts';

console.log(JSON.stringify(await playAtRandom(...JSON.parse(process.argv[2]))));
