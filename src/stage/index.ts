export {
  type Action,
  Actions,
  call,
  during,
  EASE,
  remove,
  repeat,
  script,
  sequence,
  together,
  tween,
  wait,
} from './actions.ts';
export { Atlas, type Lettering } from './atlas.ts';
export { SpriteBatch } from './batch/sprite-batch.ts';
export { Camera, type CameraLimits } from './camera.ts';
export { Chunks } from './chunks.ts';
export type { Curve, Curves } from './curve.ts';
export { Drawing, type Pose } from './drawing.ts';
export { Easel, TILES_PER_SVG_UNIT } from './easel.ts';
export type { Emitter, Spray } from './emitter.ts';
export { Flipbook, type ShownFrame } from './flipbook.ts';
export { type Artwork, Gallery } from './gallery.ts';
export { type PadButton, readPads } from './gamepads.ts';
export { type Gestures, readGestures } from './gestures.ts';
export { glsl } from './glsl.ts';
export { hitTest } from './hit-test.ts';
export { type Bindings, Keys } from './keys.ts';
export { Pacer } from './pacer.ts';
export { PaintedGround, type Painter } from './painted-ground.ts';
export { type Particle, Particles } from './particles.ts';
export { type Picture, standPicture } from './picture.ts';
export { prefersCalm } from './prefers-calm.ts';
export {
  fade,
  type SceneOpener,
  SceneStack,
  type StageScene,
  type Transition,
} from './scene-stack.ts';
export { blur, glow, grey, outline, pulse, wave } from './shaders.ts';
export type { Shader } from './shading.ts';
export { SheetImage } from './sheet-image.ts';
export { SpriteLayer, type SpriteLook } from './sprite-layer.ts';
export { Stage } from './stage.ts';
export { type Steering, steerCamera } from './steer-camera.ts';
export { LevelGround, type ShownGround } from './tiles/level-ground.ts';
export { MapImages } from './tiles/map-images.ts';
export { TileMap, type TileMapOptions } from './tiles/tile-map.ts';
export { TileMapView } from './tiles/tile-map-view.ts';
