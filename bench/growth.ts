// Time and memory at ten times the usual size, against ten times those of the usual.
import assert from 'node:assert/strict';
import { run as playOut, seatBot, startPlay } from '../src/core/index.ts';
import { towers } from '../src/games/towers/game.ts';
import { levelOn } from '../src/games/towers/rules/battle.fixture.ts';
import { TICKS_PER_SECOND } from '../src/games/towers/rules/level.ts';
import { findChokepoints, findPath, flowField, Grid } from '../src/grid/index.ts';
import { randomBelow, scramble, seedRandom } from '../src/math/index.ts';
import { type Benchmark, compare, type Row, race, type Timer, timed } from './harness.ts';
import { MIB, withBytes } from './memory.ts';
import { bytesOf, swarmOf, ticking } from './swarm-battle.ts';

interface Sample {
  readonly timer: Timer;
  readonly bytes: number;
}

/** Rooms of 16 × 16 with a door in each wall, of so many cells in all, and the far corner. */
function roomsOf(cells: number) {
  const side = 16 * Math.round(Math.sqrt(cells) / 16);
  const isDoor = (along: number, across: number) =>
    along % 16 === (scramble((along >> 4) + side * across) >>> 1) % 15;
  const isOpen = (x: number, y: number) =>
    (x % 16 !== 15 || isDoor(y, x)) && (y % 16 !== 15 || isDoor(x, y));
  return { grid: Grid.from(side, side, isOpen), corner: { x: side - 2, y: side - 2 } };
}

/** The memory is that of the grid, of what the work keeps with it, and of one result. */
function onRooms(cells: number, work: (rooms: ReturnType<typeof roomsOf>) => unknown): Sample {
  const { made, bytes } = withBytes(() => {
    const rooms = roomsOf(cells);
    return { rooms, result: work(rooms) };
  });
  assert(made.result);
  return { timer: timed(() => work(made.rooms)), bytes };
}

const START = { x: 0, y: 0 };

/** A battle that goes on at the same pace for as long as is wanted. */
async function seekingIn(minutes: number): Promise<Sample> {
  const level = await levelOn(['.'.repeat(30), `L${'#'.repeat(28)}C`, '.'.repeat(30)].join('/'), {
    lives: 1_000_000,
    waves: ['orc 30 0.5  wolf 30 0.5'],
    options: 'endless yes\nsurge-health 0',
  });
  const ticks = minutes * 60 * TICKS_PER_SECOND;
  const { made: match, bytes } = withBytes(() => {
    const play = startPlay(towers, level);
    playOut(play.match, { bot: seatBot(play, towers.bots[0]), ticks });
    return play.match;
  });
  assert.equal(match.tick, ticks);
  const random = seedRandom(1);
  return { timer: timed(() => match.seek(randomBelow(random, ticks))), bytes };
}

const WORKS: Record<string, (times: number) => Sample | Promise<Sample>> = {
  'field, cells': (times) =>
    onRooms(times * 512 * 512, ({ grid, corner }) => {
      const field = flowField(grid, [corner]);
      return field.next(START.x, START.y) && field;
    }),
  'path, cells': (times) =>
    onRooms(times * 512 * 512, ({ grid, corner }) => findPath(grid, START, corner)),
  'placement, cells': (times) =>
    onRooms(times * 128 * 128, ({ grid, corner }) => {
      const chokepoints = findChokepoints(grid, [corner], [START]);
      return chokepoints.has(START.x, START.y) && chokepoints;
    }),
  async 'swarm, enemies'(times) {
    const swarm = await swarmOf(times * 100_000);
    return { timer: ticking(swarm), bytes: bytesOf(swarm) };
  },
  'seek, minutes': (times) => seekingIn(times * 20),
};

export const run: Benchmark = async () => {
  const rows: Row[] = [];
  const peerName = 'ten times the usual';
  for (const [name, sampleOf] of Object.entries(WORKS)) {
    const [usual, tenfold] = [await sampleOf(1), await sampleOf(10)];
    const [time, ours] = race([usual.timer, tenfold.timer]);
    const memory = { ours: tenfold.bytes / MIB, peer: (10 * usual.bytes) / MIB, unit: 'MiB' };
    rows.push(
      compare(name, { ours, peer: 10 * time, peerName }),
      compare(name, { ...memory, peerName }),
    );
  }
  return rows;
};
