export { paintGround } from './ground.ts';
export { Land } from './land.ts';
export { type Lands, openLands } from './open-lands.ts';
export { sceneryPictures } from './pictures.ts';
export { paintPlainly } from './plainly.ts';
export type { Prop } from './prop.ts';
export { placeScenery } from './scenery.ts';
