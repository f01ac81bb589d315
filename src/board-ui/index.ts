// The theme comes first, as these sheets build on it.
import '../ui/index.ts';
import './colours.css';
import './surface.css';
import './screens/faces.css';
import './screens/tabletop.css';
import './screens/table.css';
import './screens/player-card.css';
import './screens/desk.css';
import './screens/review.css';
import './screens/menus.css';

export { Badge } from './badge.tsx';
export { boardView } from './board-view.tsx';
export type {
  BoardProps,
  BoardViewParts,
  LevelPickerProps,
  MoveMark,
  Player,
  TokenProps,
} from './contract.ts';
export type { BoardSpot } from './spots.ts';
export { Surface } from './surface.tsx';
