export { installableApp } from './plugin.ts';
