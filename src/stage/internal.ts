// For the layers above. No subpath exports these, so they may change.

export { type Pad, pastDeadZone } from './gamepads.ts';
export { pointIn } from './gestures.ts';
export { bestRenderer } from './renderer.ts';
export { showParts } from './tiles/level-ground.ts';
