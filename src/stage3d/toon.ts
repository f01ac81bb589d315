import {
  BackSide,
  type BufferGeometry,
  Color,
  DataTexture,
  Mesh,
  MeshBasicMaterial,
  type MeshStandardMaterial,
  MeshToonMaterial,
  type Object3D,
  RedFormat,
  Vector3,
} from 'three';

/** In units of the world. */
export const OUTLINE_WIDTH = 1.7;
/** Multiplies a thing's colour into that of its outline, which is never black. */
export const OUTLINE_SHADE = new Color(0x5a4660);

/** The tones of a material, from the side that faces away from the sun to the one that faces it. */
export function toonTones(): DataTexture {
  const tones = new DataTexture(Uint8Array.of(0, 0, 0, 150, 150, 255), 6, 1, RedFormat);
  tones.needsUpdate = true;
  return tones;
}

/** Gives each mesh of a model flat tones, and an outline unless its `extras` have `outline: false`. */
export function makeToon(model: Object3D, gradientMap: DataTexture): void {
  const meshes: Mesh<BufferGeometry, MeshStandardMaterial>[] = [];
  model.traverse((part) => part instanceof Mesh && meshes.push(part));
  for (const mesh of meshes) {
    const { color, map, vertexColors, side, transparent, opacity, alphaTest } = mesh.material;
    const paint = { color, map, vertexColors, transparent, opacity, alphaTest };
    if (!mesh.geometry.hasAttribute('normal')) mesh.geometry.computeVertexNormals();
    Object.assign(mesh, { material: new MeshToonMaterial({ ...paint, side, gradientMap }) });
    if (mesh.userData.outline === false || transparent) continue;

    // Only the far side of a slightly larger copy is drawn, which shows as a line round the thing.
    const dark = color.clone().multiply(OUTLINE_SHADE);
    const hull = Object.assign(mesh.clone(false), {
      name: '',
      geometry: swollen(mesh.geometry, OUTLINE_WIDTH / mesh.getWorldScale(new Vector3()).x),
      material: new MeshBasicMaterial({ ...paint, color: dark, side: BackSide }),
    });
    hull.position.setScalar(0);
    hull.quaternion.identity();
    hull.scale.setScalar(1);
    mesh.add(hull);
  }
}

/** Corners that lie together move together, or the outline would tear at each sharp edge. */
function swollen(geometry: BufferGeometry, width: number): BufferGeometry {
  const copy = geometry.clone();
  const { position, normal } = copy.attributes;
  const outwards = new Map<string, Vector3>();
  const corners = Array.from({ length: position.count }, (_, at) => {
    const place = new Vector3().fromBufferAttribute(position, at);
    const key = place
      .clone()
      .divideScalar(width / 100)
      .round()
      .toArray()
      .join();
    const outward = outwards.get(key) ?? new Vector3();
    outwards.set(key, outward.add(new Vector3().fromBufferAttribute(normal, at)));
    return { place, outward };
  });
  for (const [at, { place, outward }] of corners.entries()) {
    const { x, y, z } = place.add(outward.setLength(width));
    position.setXYZ(at, x, y, z);
  }
  return copy;
}
