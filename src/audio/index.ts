export { Mixer, type SoundOptions, type Volumes } from './mixer.ts';
export { Playlist } from './playlist.ts';
