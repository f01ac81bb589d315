export { InfluenceMap } from './influence-map.ts';
export { canSee, chooseTarget, hear, type Sight } from './senses.ts';
export { enterState, type Minded, stateMachine } from './state-machine.ts';
export {
  type Agility,
  arrive,
  blend,
  flee,
  flock,
  keepFormation,
  seek,
  steer,
  wander,
} from './steering.ts';
export { allOf, type Behaviour, firstOf, not } from './tree.ts';
