export { paintGround } from './ground.ts';
export { Land } from './land.ts';
export { SCENERY_PICTURES, sceneryPictures } from './pictures.ts';
export type { Prop } from './prop.ts';
export { placeScenery } from './scenery.ts';
