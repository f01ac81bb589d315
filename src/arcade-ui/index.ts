import './arcade.css';
import './drag/drag.css';

export { arcadeView } from './arcade-view.tsx';
export { dragAndDrop } from './drag/drag-and-drop.tsx';
export type { DragItem, DragLook, DropSpot } from './drag/model.ts';
export { scatter } from './drag/scatter.ts';
export type { ArcadeLook, ControlBinding, GameWords, Gauge, Kit } from './look.ts';
export type { PanelProps } from './panel.tsx';
export type { Scene } from './scene.ts';
export { useGameWords } from './words.ts';
