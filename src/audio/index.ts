export { readSounds, type Sound, type Sounds, type Tune } from '../formats/index.ts';
export { Mixer, type PlayOptions, type Volumes } from './mixer.ts';
export { Playlist } from './playlist.ts';
