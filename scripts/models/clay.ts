// Shapes to model with. A unit is one of the game's world; x is forwards, y up and z to the right.
import * as three from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

export type Triple = readonly [number, number, number];
type Shape = three.BufferGeometry;
type Paint = number | ((place: three.Vector3) => number);

export const TURN = 2 * Math.PI;
export const SIDES = [1, -1];

export const times = <Made>(count: number, make: (at: number) => Made) =>
  Array.from({ length: count }, (_, at) => make(at));

/** Moves each corner of a shape, and smooths it. */
export function bent(
  shape: Shape,
  bend: (place: three.Vector3) => Triple = (p) => [p.x, p.y, p.z],
) {
  const joined = mergeVertices(shape.deleteAttribute('uv').deleteAttribute('normal'));
  const { position } = joined.attributes;
  for (let at = 0; at < position.count; at++)
    position.setXYZ(at, ...bend(new three.Vector3().fromBufferAttribute(position, at)));
  joined.computeVertexNormals();
  return joined;
}

export function faceted(shape: Shape): Shape {
  const loose = shape.toNonIndexed();
  loose.computeVertexNormals();
  return mergeVertices(loose);
}

export function painted(shape: Shape, paint: Paint): Shape {
  const { position } = shape.deleteAttribute('uv').attributes;
  const bytes = times(position.count, (at) => {
    const place = new three.Vector3().fromBufferAttribute(position, at);
    const colour = new three.Color(typeof paint === 'number' ? paint : paint(place));
    return [...colour.toArray().map((channel) => Math.round(255 * channel))];
  });
  return shape.setAttribute(
    'color',
    new three.BufferAttribute(Uint8Array.from(bytes.flat()), 3, true),
  );
}

export function blob(paint: Paint, radii: number | Triple, at: Triple = [0, 0, 0]): Shape {
  const [x, y, z] = typeof radii === 'number' ? [radii, radii, radii] : radii;
  const round = Math.min(16, 6 + 2 * Math.floor(Math.max(x, y, z) / 3));
  const ball = new three.SphereGeometry(1, round, Math.ceil(0.65 * round)).scale(x, y, z);
  return painted(bent(ball).translate(...at), paint);
}

export function block(colour: number, size: Triple, at: Triple): Shape {
  return painted(new three.BoxGeometry(...size).translate(...at), colour);
}

/** A stick with round ends. */
export function limb(colour: number, radius: number, from: Triple, to: Triple): Shape {
  const way = new three.Vector3(...to).sub(new three.Vector3(...from));
  const stick = new three.CapsuleGeometry(radius, way.length(), 2, 6).translate(
    0,
    way.length() / 2,
    0,
  );
  return painted(bent(pointed(stick, way)).translate(...from), colour);
}

/** Turns a shape so that its top points some way. */
export function pointed(shape: Shape, way: three.Vector3): Shape {
  const turn = new three.Quaternion().setFromUnitVectors(
    new three.Vector3(0, 1, 0),
    way.clone().normalize(),
  );
  return shape.applyQuaternion(turn);
}

/** A flat blade that stands on the origin, and whose tip is swept back. */
export function fin(paint: Paint, [length, height, thickness]: Triple, sweep: number): Shape {
  const blade = bent(new three.SphereGeometry(1, 6, 8), ({ x, y, z }) => {
    const up = (y + 1) / 2;
    const taper = 1.3 - 0.9 * up;
    return [x * length * taper - sweep * up * up, up * height, z * thickness];
  });
  return painted(blade, paint);
}

const material = new three.MeshStandardMaterial({ vertexColors: true, metalness: 0 });

/** Something that can move by itself, about `at`. Its `details` get no outline. */
export function part(name: string, at: Triple, shapes: Shape[], details: Shape[] = []) {
  const mesh = Object.assign(new three.Mesh(mergeGeometries(shapes), material), { name });
  mesh.position.set(...at);
  if (details.length > 0) {
    const fine = new three.Mesh(mergeGeometries(details), material);
    mesh.add(Object.assign(fine, { name: `${name}-details`, userData: { outline: false } }));
  }
  return mesh;
}

/** A loop in which each named part swings about its axes by some radians, a share of the loop late. */
export function swinging(
  name: string,
  seconds: number,
  swings: Record<string, readonly [...Triple, late?: number]>,
) {
  const shares = times(13, (at) => at / 12);
  const tracks = Object.entries(swings).map(([node, [x, y, z, late = 0]]) => {
    const turns = shares.flatMap((share) => {
      const swing = Math.sin(TURN * (share - late));
      return new three.Quaternion()
        .setFromEuler(new three.Euler(x * swing, y * swing, z * swing))
        .toArray();
    });
    const moments = shares.map((share) => share * seconds);
    return new three.QuaternionKeyframeTrack(`${node}.quaternion`, moments, turns);
  });
  return new three.AnimationClip(name, seconds, tracks);
}

export interface Sculpture {
  readonly root: three.Object3D;
  readonly clips?: three.AnimationClip[];
}
