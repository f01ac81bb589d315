import type { TowersBot } from './steward.ts';

export const idleBot: TowersBot = { name: 'idle', join: () => ({ choose: () => undefined }) };
