import { CylinderGeometry, SphereGeometry, TorusGeometry, Vector3 } from 'three';
import {
  bent,
  blob,
  fin,
  limb,
  painted,
  part,
  pointed,
  type Sculpture,
  SIDES,
  swinging,
  type Triple,
  TURN,
  times,
} from './clay.ts';

const [INK, WHITE, BLUSH] = [0x2a1830, 0xffffff, 0xff8f8a];
const ORIGIN: Triple = [0, 0, 0];

/** Two dark eyes with a glint each, on a head that faces forwards. */
const eyes = (radius: number, [x, y, z]: Triple) =>
  SIDES.flatMap((side) => [
    blob(INK, [radius, 1.2 * radius, radius], [x, y, side * z]),
    blob(WHITE, 0.4 * radius, [x + 0.55 * radius, y + 0.65 * radius, side * (z + 0.35 * radius)]),
  ]);

const smile = (colour: number, radius: number, at: Triple) =>
  painted(
    new TorusGeometry(radius, 0.7, 4, 8, TURN / 2)
      .rotateZ(TURN / 2)
      .rotateY(TURN / 4)
      .translate(...at),
    colour,
  );

export function turtle(): Sculpture {
  const skin = 0x9ad460;
  const plate = (turn: number, tilt: number, radius: number) => {
    const way = new Vector3().setFromSphericalCoords(1, tilt, turn);
    const slab = new CylinderGeometry(0.8 * radius, radius, 4, 6);
    const outward = new Vector3(way.x / 28, way.y / 18, way.z / 24);
    return painted(
      pointed(slab, outward).translate(28 * way.x, 2 + 18 * way.y, 24 * way.z),
      0xe6a552,
    );
  };
  const root = part('shell', ORIGIN, [
    blob(({ y }) => (y > 0 ? 0xa8622e : 0xf0c870), [28, 18, 24], [0, 2, 0]),
    painted(bent(new TorusGeometry(1, 0.14, 6, 18).rotateX(TURN / 4).scale(29, 28, 25)), 0xf0c870),
    plate(0, 0, 10),
    ...times(6, (at) => plate((TURN * (at + 0.5)) / 6, 0.85, 9)),
    fin(skin, [4, 16, 3], 0)
      .rotateZ(TURN / 4)
      .translate(-26, -2, 0),
  ]);
  const face = [
    ...eyes(3.6, [21.5, 12, 9.5]),
    smile(0x1f4a2c, 4.5, [28.6, 6, 0]),
    ...SIDES.map((side) => blob(BLUSH, 2.6, [19, 5, side * 11.4])),
  ];
  root.add(
    part(
      'head',
      [24, 0, 0],
      [blob(skin, [15, 13, 13.5], [14, 7, 0]), limb(skin, 7, ORIGIN, [10, 4, 0])],
      face,
    ),
  );
  for (const side of SIDES) {
    const paddle = (size: Triple, sweep: number) => [
      fin(skin, size, sweep).rotateX((side * TURN) / 4),
    ];
    root.add(part(`arm${side}`, [15, -3, side * 16], paddle([11, 36, 3.2], 16)));
    root.add(part(`foot${side}`, [-18, -3, side * 11], paddle([7, 19, 2.6], 16)));
  }
  const stroke = (name: string, seconds: number, by: number) =>
    swinging(name, seconds, {
      ...{ arm1: [0.5 * by, 0.55 * by, 0], 'arm-1': [-0.5 * by, -0.55 * by, 0] },
      ...{ foot1: [0.4 * by, 0, 0, 0.3], 'foot-1': [0.4 * by, 0, 0, 0.3] },
      ...{ head: [0, 0.12 / (1 + 3 * by), 0.08, 0.2], shell: [0, 0, 0.05 * by, 0.25] },
    });
  return { root, clips: [stroke('swim', 0.7, 1), stroke('rest', 2.4, 0.35)] };
}

export function shark(): Sculpture {
  const back = 0x7189bd;
  const hide = ({ y }: Vector3) => (y < -2 ? 0xf2f6ff : back);
  const teeth = times(7, (at) => {
    const turn = 0.25 * (at - 3);
    return fin(WHITE, [2.6, 7, 2.6], 0)
      .rotateZ(TURN / 2)
      .translate(12 + 34 * Math.cos(turn), -3, 21 * Math.sin(turn));
  });
  const glare = SIDES.flatMap((side) => [
    blob(0xfff2a8, 5, [31, 9, side * 13]),
    blob(INK, 3, [33.4, 9.4, side * 15]),
    limb(INK, 1.5, [37, 12.5, side * 10], [26, 16, side * 15]),
  ]);
  const body = [
    blob(hide, [44, 22, 21], [6, 0, 0]),
    fin(back, [15, 42, 4], 18).translate(4, 8, 0),
    ...SIDES.map((side) =>
      fin(back, [11, 36, 3], 20)
        .rotateX(side * 1.9)
        .translate(14, -5, side * 10),
    ),
  ];
  const jaw = blob(0x7a2038, [21, 6, 16.5], [25, -7, 0]);
  const flukes = [fin(back, [9, 32, 3], 18), fin(back, [8, 22, 3], 12).rotateX(TURN / 2)];
  const tail = part('tail', [-20, 0, 0], [blob(hide, [28, 13, 11], [-10, 0, 0])]);
  const root = part('body', ORIGIN, body, [...glare, jaw, ...teeth]).add(
    tail.add(part('flukes', [-32, 0, 0], flukes)),
  );
  const clips = [
    swinging('swim', 1, { body: [0, -0.07, 0], tail: [0, 0.35, 0], flukes: [0, 0.5, 0, 0.15] }),
  ];
  return { root, clips };
}

export function starfish(): Sculpture {
  const body = bent(new SphereGeometry(1, 40, 8).rotateZ(TURN / 4), ({ x, y, z }) => {
    const arm = ((1 + Math.cos(5 * Math.atan2(z, y))) / 2) ** 1.3;
    const radius = 15 + 15 * arm * (y * y + z * z);
    return [8 * x, y * radius, z * radius];
  });
  const spots = times(5, (at) =>
    [17, 23].map((far) =>
      blob(0xfff0b8, 2.5 - far / 25, [8.6 - far / 6.5, far, 0]).rotateX((TURN * at) / 5),
    ),
  );
  const face = [...eyes(2.5, [6.8, 3, 5.2]), smile(0x7a2416, 3, [8, -1.5, 0])];
  const root = part('star', ORIGIN, [painted(body, 0xff9a3c)], [...face, ...spots.flat()]);
  return { root, clips: [swinging('dance', 2, { star: [0.28, 0.3, 0] })] };
}

export function crab(): Sculpture {
  const shell = 0xf2694a;
  const limbs = SIDES.flatMap((side) => [
    ...[-9, 0, 9].flatMap((x) => [
      limb(shell, 2.4, [x, 16, side * 18], [x, 17, side * 33]),
      limb(shell, 2.4, [x, 17, side * 33], [1.3 * x, 2, side * 38]),
    ]),
    limb(shell, 2.2, [8, 28, side * 8], [10, 40, side * 9]),
    blob(WHITE, 6.5, [10, 44, side * 9]),
  ]);
  const root = part(
    'body',
    ORIGIN,
    [blob(shell, [20, 14, 26], [0, 20, 0]), ...limbs],
    [...eyes(3, [14.5, 45, 9]), smile(0x681a22, 6, [19.6, 23, 0])],
  );
  for (const side of SIDES) {
    const pincers = [-0.45, 0.45].map((lean) =>
      fin(shell, [6, 22, 6], 0)
        .rotateX(lean)
        .translate(8, 12, side * 14),
    );
    root.add(
      part(
        `claw${side}`,
        [8, 22, side * 20],
        [limb(shell, 3, ORIGIN, [8, 14, side * 14]), ...pincers],
      ),
    );
  }
  return { root, clips: [swinging('wave', 0.8, { claw1: [0.35, 0, 0], 'claw-1': [0.35, 0, 0] })] };
}

export function fish(): Sculpture {
  const stripes = ({ x }: Vector3) => (Math.abs(x) < 3 ? 0xf2ffff : 0x5aa9ff);
  const root = part(
    'body',
    ORIGIN,
    [blob(stripes, [13, 9, 5]), fin(0xc9a2ff, [6, 11, 1.2], 6).translate(1, 3, 0)],
    eyes(1.8, [8, 2, 3]),
  );
  root.add(
    part(
      'tail',
      [-10, 0, 0],
      SIDES.map((side) => fin(0xc9a2ff, [4, 13, 1.2], 0).rotateZ(TURN / 4 + 0.55 * side)),
    ),
  );
  return { root, clips: [swinging('swim', 0.5, { tail: [0, 0.6, 0] })] };
}
