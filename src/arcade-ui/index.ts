import './arcade.css';

export { arcadeView } from './arcade-view.tsx';
export type { ArcadeLook, Binding, Gauge, Words } from './look.ts';
export type { Scene } from './scene.ts';
