import { MEADOW as palette } from 'gridwright/land';
import { ROLES } from '../roles.ts';
import type { LandscapeLook } from './look.ts';

export const MEADOW: LandscapeLook = {
  palette,
  ground: [0x8dba4c, 0x7fb35a],
  colours: { road: '#e6c585', water: '#52b8cc', woods: '#2f6b42', rock: '#8f8f9a' },
  cast: Object.fromEntries(ROLES.map((role) => [role, role])) as LandscapeLook['cast'],
  country: {
    blight: ['#3a2848', '#ff7a30'],
    caveTint: 0xc4a8cc,
    cobbles: ['#d3c4a8', '#ddd0b6', '#c8b9a2', '#e8dcc2'],
    mortar: '#9a8878',
  },
};
