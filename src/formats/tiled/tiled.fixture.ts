import { packOf } from '../files.fixture.ts';
import { readTiledMap } from './read-tiled-map.ts';

/** A TMX map of 2 × 2 tiles, with `content` from its second line on. */
export function tmx(content, attributes = {}) {
  const all = { width: 2, height: 2, tilewidth: 10, tileheight: 10, ...attributes };
  const written = Object.entries(all).map(([name, value]) => `${name}="${value}"`);
  return `<map ${written.join(' ')}>\n${content}\n</map>`;
}

export const tmj = (keys) =>
  JSON.stringify({ width: 2, height: 2, tilewidth: 10, tileheight: 10, layers: [], ...keys });

export function read(text, files = {}, options = {}) {
  const pack = packOf({ 'm.tmx': text, ...files });
  return readTiledMap(pack.require('m.tmx'), pack, options);
}

export async function objectsIn(objects, tilesets = '', files = {}) {
  const map = await read(tmx(`${tilesets}<objectgroup>${objects}</objectgroup>`), files);
  return map.layers[0].objects;
}

export const base64 = (bytes) => Buffer.from(bytes).toString('base64');
