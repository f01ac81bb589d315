import './arcade.css';

export { arcadeView } from './arcade-view.tsx';
export type { ArcadeLook, ControlBinding, Gauge, Kit, Words } from './look.ts';
export type { PanelProps } from './panel.tsx';
export type { Scene } from './scene.ts';
export { useGameWords } from './words.ts';
