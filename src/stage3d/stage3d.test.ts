import { readFileSync } from 'node:fs';
import { Box3, Vector3 } from 'three';
import { expect, it, vi } from 'vitest';
import { Pack } from '../formats/index.ts';
import { CameraRig } from './camera-rig.ts';
import { Diorama } from './diorama.ts';

// three.js reports its progress with one, and Node has none.
vi.stubGlobal('ProgressEvent', Event);

const TURTLE = readFileSync(new URL('../../packs/starfish-3d/models/turtle.gltf', import.meta.url));
const HERE = { x: 300, y: 500 };
const open = (bytes = TURTLE) => Diorama.load([new Pack(new Map([['models/turtle.gltf', bytes]]))]);
const about = (values) => values.map((value) => expect.closeTo(value, 3));

it('stands a model on its place, facing its heading, and poses each copy by itself', async () => {
  const things = await open();
  for (const seconds of [0.1, 0.4, 0.8])
    things.model('turtle', { ...HERE, angle: Math.PI / 2 }, { height: 7, clip: 'swim', seconds });
  things.model('turtle', { ...HERE, angle: Math.PI / 2 }, { height: 7 });
  const figures = things.scene.children;
  const head = figures[3].getObjectByName('head').getWorldPosition(new Vector3());
  expect(head.toArray()).toEqual(about([300, 7, 524]));
  const [early, later, looped] = figures.map((one) => one.getObjectByName('arm1').rotation.y);
  expect(early - later).toBeGreaterThan(0.3);
  expect(looped).toBeCloseTo(early);
});

it('draws boxes and spheres from a pool, and hides those that are not drawn again', async () => {
  const things = await open();
  const sizeOf = ({ children: [body] }) => new Box3().setFromObject(body).getSize(new Vector3());
  things.box({ ...HERE, angle: Math.PI / 2 }, [30, 20, 10]);
  things.sphere(HERE, 4);
  things.finish();
  things.sphere(HERE, 6);
  things.finish();
  things.scene.updateMatrixWorld();
  const [box, sphere] = things.scene.children;
  expect(things.scene.children.map(({ visible }) => visible)).toEqual([false, true]);
  expect([...sizeOf(box), sizeOf(sphere).y]).toEqual(about([10, 20, 30, 12]));
});

it('names a missing model, a missing clip, and a file that is no model', async () => {
  const things = await open();
  expect(() => things.model('turtel', HERE)).toThrow(/models\/turtel.*"turtle"/);
  expect(() => things.model('turtle', HERE, { clip: 'swam' })).toThrow(/models\/turtle.*"swim"/);
  await expect(open(Buffer.from('a turtle'))).rejects.toThrow(
    /models\/turtle.gltf: this is not a glTF/,
  );
});

it.each([0, 1, -2.5, 3])('steers as the screen shows, after a swing of %d', (yaw) => {
  const rig = new CameraRig();
  rig.follow(HERE);
  rig.swing(yaw, 0);
  rig.advance(1, 1.5);
  rig.lens.updateMatrixWorld();
  const seen = (stick) => {
    const { x, y } = rig.steer(stick);
    return new Vector3(HERE.x + 100 * x, 50, HERE.y + 100 * y).project(rig.lens);
  };
  const [right, up] = [seen({ x: 1, y: 0 }), seen({ x: 0, y: -1 })];
  expect([right.y, up.x]).toEqual(about([0, 0]));
  expect(Math.min(right.x, up.y)).toBeGreaterThan(0.1);
});

it('stays over the ground while it is free, and swings back when it is not', () => {
  const rig = new CameraRig();
  const usual = rig.orbit;
  rig.swing(2, -9, 0.01);
  rig.advance(9, 1);
  expect(rig.orbit.yaw).toBeCloseTo(2);
  expect(rig.lens.position.y).toBeGreaterThan(50);
  rig.isFree.value = false;
  rig.advance(9, 1);
  expect(Object.values(rig.orbit)).toEqual(about(Object.values(usual)));
});
