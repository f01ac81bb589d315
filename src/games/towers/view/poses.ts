import type { Pose } from 'gridwright/stage';
import type { Tower } from '../rules/state.ts';

// The motions that a pack's drawings may answer to. docs/towers-art.md describes them.

const cycle = (steps: number) =>
  Array.from({ length: steps }, (_, at) => (2 * Math.PI * at) / steps);
const rounded = (value: number) => Math.round(value * 100) / 100;

export const WALK_POSES: readonly Pose[] = cycle(8).map((angle) => ({
  stride: rounded(Math.sin(angle)),
  bob: rounded(Math.abs(Math.cos(angle))),
}));

export const TURRET_POSES: readonly Pose[] = [0, 1].flatMap((left) =>
  [-1, 0, 1].flatMap((pitch) => [0, 1].map((recoil) => ({ left, pitch, recoil }))),
);

const FLOATING = cycle(8).map((angle) => ({ float: rounded(Math.sin(angle)) }));
export const FLOAT_POSES: readonly Pose[] = [...FLOATING, { recoil: 1 }];

export const SOLDIER_POSES: readonly Pose[] = [...WALK_POSES, {}, { swing: 0.5 }, { swing: 1 }];

/** These give an index into the lists above. `cycles` counts whole motions. */
export function walkPose(cycles: number): number {
  return Math.floor(cycles * WALK_POSES.length) % WALK_POSES.length;
}

export function turretPose({ aimX, aimY }: Pick<Tower, 'aimX' | 'aimY'>, recoils: boolean): number {
  return 6 * Number(aimX < 0) + 2 * (Math.round(aimY) + 1) + Number(recoils);
}

export function floatPose(cycles: number, recoils: boolean): number {
  return recoils ? FLOATING.length : Math.floor(cycles * FLOATING.length) % FLOATING.length;
}

/** Without `cycles` it stands. `swing` is from 0 to 1. */
export function soldierPose(cycles: number | undefined, swing: number): number {
  return cycles === undefined || swing > 0
    ? WALK_POSES.length + Math.ceil(2 * swing)
    : walkPose(cycles);
}
