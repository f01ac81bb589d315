export type { CameraRig } from './camera-rig.ts';
export type { Diorama, Stance } from './diorama.ts';
export type { Daylight } from './sky.ts';
export { Stage3D } from './stage3d.ts';
