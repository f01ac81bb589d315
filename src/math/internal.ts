// For the layers above. No subpath exports these, so they may change.

export { mixColours } from './mix-colours.ts';
