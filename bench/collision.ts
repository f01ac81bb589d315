// Moves many circles in a space that wraps, and finds each two that touch.
import assert from 'node:assert/strict';
import * as ex from 'excalibur';
import { randomBetween, seedRandom } from '../src/math/index.ts';
import { move, SpatialGrid, touches, wrap } from '../src/physics/index.ts';
import { type Benchmark, compare, race, timed } from './harness.ts';

const AREA_A_BODY = 40 * 40;
const SECONDS = 1 / 60;
/** Excalibur's fastest, of 16, 32, 64 and its usual 100. */
const CELL = 32;

function crowdOf(count: number) {
  const random = seedRandom(count);
  const side = Math.sqrt(count * AREA_A_BODY);
  const between = (least: number, most: number) => randomBetween(random, least, most);
  const bodies = Array.from({ length: count }, () => ({
    x: between(0, side),
    y: between(0, side),
    radius: between(4, 10),
    vx: between(-100, 100),
    vy: between(-100, 100),
  }));
  const space = { x: 0, y: 0, width: side, height: side };
  function step(): void {
    for (const body of bodies) {
      move(body, SECONDS);
      wrap(body, space);
    }
  }
  return { bodies, step };
}

function ours(count: number): () => number {
  const { bodies, step } = crowdOf(count);
  return () => {
    step();
    return new SpatialGrid(bodies).pairs().length;
  };
}

/** Its broad and narrow phases alone, with no engine, solver or events round them. */
function excalibur(count: number): () => number {
  const { bodies, step } = crowdOf(count);
  const processor = new ex.SparseHashGridCollisionProcessor({ size: CELL });
  const actors = bodies.map(
    ({ x, y, radius }) => new ex.Actor({ x, y, radius, collisionType: ex.CollisionType.Active }),
  );
  const colliders = actors.flatMap((actor) => actor.collider.get() ?? []);
  for (const collider of colliders) processor.track(collider);
  return () => {
    step();
    for (const [at, actor] of actors.entries()) {
      actor.pos.setTo(bodies[at].x, bodies[at].y);
      actor.collider.update();
    }
    processor.update(colliders, 1000 * SECONDS);
    return processor.narrowphase(processor.broadphase(colliders, 1000 * SECONDS)).length;
  };
}

export const run: Benchmark = async () => {
  const { bodies, step } = crowdOf(1000);
  step();
  const byTrial = bodies.flatMap((a, at) => bodies.slice(at + 1).filter((b) => touches(a, b)));
  const sides = [ours(1000), ours(10_000), excalibur(1000), excalibur(10_000)];
  const [few, many, ...theirs] = sides.map((tick) => tick());
  assert.deepEqual([few, ...theirs], [byTrial.length, few, many]);

  const [small, large, peerSmall, peerLarge] = race(sides.map(timed));
  return [
    compare('1,000 bodies', { ours: small, peer: peerSmall, peerName: 'Excalibur' }),
    compare('10,000 bodies', { ours: large, peer: peerLarge, peerName: 'Excalibur' }),
    compare('10,000 bodies', { ours: large, peer: 13 * small, peerName: '13 ticks of 1,000' }),
  ];
};
