export { type Agility, seek } from './steering.ts';
