import { ConeGeometry, CylinderGeometry, IcosahedronGeometry, SphereGeometry } from 'three';
import {
  bent,
  blob,
  block,
  faceted,
  fin,
  limb,
  painted,
  part,
  type Sculpture,
  swinging,
  type Triple,
  TURN,
  times,
} from './clay.ts';

const ORIGIN: Triple = [0, 0, 0];

function boulder(colour: number, radius: number, height: number, [east, up, south]: Triple) {
  const lumpy = bent(new IcosahedronGeometry(1, 1), ({ x, y, z }) => {
    const swell = 1 + 0.09 * Math.sin(7 * x + 11 * y + 5 * z + radius);
    return [east + x * radius * swell, up + y * height * swell, south + z * radius * swell];
  });
  return painted(faceted(lumpy), colour);
}

function sponges(colour: number, hollow: number, [x, y, z]: Triple) {
  return times(3, (at) => {
    const height = 18 + 8 * at;
    const tube = painted(
      new CylinderGeometry(6.5, 4, height, 7).translate(0, height / 2, 0),
      colour,
    );
    const mouth = painted(new CylinderGeometry(4, 4, 1, 7).translate(0, height, 0), hollow);
    return [tube, mouth].map((shape) =>
      shape
        .rotateZ(0.38)
        .rotateY((TURN * at) / 3)
        .translate(x, y, z),
    );
  }).flat();
}

function antlers(colour: number, [x, y, z]: Triple) {
  const twigs: [Triple, Triple][] = [
    [ORIGIN, [0, 58, 0]],
    [
      [0, 14, 0],
      [-19, 28, 5],
    ],
    [
      [-19, 28, 5],
      [-23, 48, 7],
    ],
    [
      [0, 24, 0],
      [17, 35, -6],
    ],
    [
      [17, 35, -6],
      [21, 53, -6],
    ],
  ];
  return twigs.map(([from, to]) => limb(colour, 5, from, to).translate(x, y, z));
}

const stone = () => [boulder(0xa3a4cf, 53, 44, [0, 14, 0]), boulder(0x8e8fbd, 15, 12, [38, 3, 30])];

export const rock = (): Sculpture => ({ root: part('rock', ORIGIN, stone()) });

export function grownRock(): Sculpture {
  const moss = times(3, (at) =>
    blob(0x58bd72, 8 - at, [-20 + 9 * at, 52 + at, -14 + 5 * (at % 2)]),
  );
  return {
    root: part('rock', ORIGIN, [...stone(), ...moss, ...sponges(0xc78af0, 0x5a2a86, [20, 44, 14])]),
  };
}

const mounds = (colour: number) => [
  painted(bent(new SphereGeometry(1, 10, 6).scale(56, 40, 50)), colour),
  painted(bent(new SphereGeometry(1, 8, 5).scale(28, 26, 28)).translate(30, 4, 28), 0x9b7fe0),
];

export const coral = (): Sculpture => ({
  root: part('coral', ORIGIN, [...mounds(0x7d62c8), ...antlers(0xff7f9a, [-8, 32, 0])]),
});

export const sponge = (): Sculpture => ({
  root: part('sponge', ORIGIN, [...mounds(0x6a6fd0), ...sponges(0xffc83d, 0x9a5414, [-6, 34, 4])]),
});

export function weed(): Sculpture {
  const blade = (at: number) => {
    const height = 70 + 14 * (at % 3);
    const green = ({ y }: { y: number }) => (y > 0.55 * height ? 0x9fdc5c : 0x46ad58);
    return fin(green, [7, height, 3], 24)
      .translate(-12, -4, 0)
      .rotateY((TURN * at) / 9);
  };
  const tuft = (first: number) =>
    part(
      `tuft${first}`,
      ORIGIN,
      times(3, (at) => blade(3 * at + first)),
    );
  const root = part('foot', ORIGIN, [blob(0x3b8c4e, [16, 6, 16])]).add(...times(3, tuft));
  const sway = swinging('sway', 3.6, {
    tuft0: [0.05, 0, 0.16],
    tuft1: [0.1, 0, 0.14, 0.2],
    tuft2: [-0.08, 0, 0.15, 0.4],
  });
  return { root, clips: [sway] };
}

export function sign(): Sculpture {
  const wood = [block(0x9a5f36, [7, 60, 8], [-4, 28, 0]), block(0xe8b068, [5, 32, 52], [2, 48, 0])];
  const lines = [36, 28, 33].map((length, at) =>
    block(0x82492b, [1, 2.6, length], [4.8, 56 - 8 * at, 0]),
  );
  return { root: part('sign', ORIGIN, wood, lines) };
}

export function shell(): Sculpture {
  const ribs = times(5, (at) =>
    fin(at % 2 ? 0xffd9d0 : 0xfff1e4, [3, 18, 4], 0)
      .rotateZ(-1.35)
      .rotateY(0.36 * at),
  );
  return { root: part('shell', [0, 1, 0], ribs) };
}

export function arrow(): Sculpture {
  const head = faceted(new ConeGeometry(14, 28, 4).rotateZ(-TURN / 4).scale(1, 0.4, 1));
  return {
    root: part('arrow', ORIGIN, [
      painted(head, 0xffd24a),
      block(0xffd24a, [12, 4, 9], [-19, 0, 0]),
    ]),
  };
}
