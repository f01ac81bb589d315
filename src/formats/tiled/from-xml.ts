import { XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../../core/index.ts';
import { LIMIT } from '../limits.ts';
import { lineCounter } from '../lines.ts';
import { parseRoot, TOO_DEEP } from '../parse-xml.ts';
import { LINE, type RawRecord } from './part.ts';

/** Room for the deepest groups with the deepest properties, at two elements a level. */
const DEEPEST_ELEMENT = 4 * LIMIT.nesting;

/** Rewrites a TMX, TSX or TX file in the shape of Tiled's JSON, so that one reader serves both. */
export function fromXml(text: string, file: string): RawRecord {
  // The text is decoded already, and a blank line before the declaration would be an error.
  const body = text.replace(/^(\s*)<\?xml\s.*?\?>/, '$1');
  const lineAt = lineCounter(body);

  function convert(element: XmlElement, depth: number): RawRecord {
    const line = lineAt(element.start);
    if (depth > DEEPEST_ELEMENT) throw InputError.at({ file, line }, TOO_DEEP);
    const children = element.children
      .filter((child) => child instanceof XmlElement)
      .map((child) => ({ name: child.name, record: convert(child, depth + 1) }));
    const record: RawRecord = { ...element.attributes, [LINE]: line };
    return Object.assign(record, contentOf(element, children));
  }

  const root = parseRoot(body, file);
  return { ...convert(root, 0), type: root.name };
}

interface Child {
  readonly name: string;
  readonly record: RawRecord;
}

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** What JSON says with keys where XML has child elements or text. */
function contentOf(element: XmlElement, children: readonly Child[]): RawRecord {
  const all = (name: string) =>
    children.filter((child) => child.name === name).map(({ record }) => record);
  const first = (name: string) => children.find((child) => child.name === name)?.record;
  const layers = () =>
    children
      .filter(({ name }) => LAYER_TYPES.has(name))
      .map(({ name, record }) => ({ ...record, type: LAYER_TYPES.get(name) }));
  const { attributes } = element;
  const properties = first('properties')?.list;

  switch (element.name) {
    case 'map':
    case 'group':
      return { properties, tilesets: all('tileset'), layers: layers() };
    case 'template':
      return { tileset: first('tileset'), object: first('object') };
    case 'tileset':
      return {
        properties,
        tiles: all('tile'),
        tileoffset: first('tileoffset'),
        ...imageKeys(first('image')),
      };
    case 'tile':
      return {
        properties,
        animation: first('animation')?.list,
        objectgroup: first('objectgroup'),
        ...imageKeys(first('image')),
      };
    case 'layer': {
      const { encoding, compression, data, chunks } = first('data') ?? {};
      return { properties, encoding, compression, data, chunks };
    }
    case 'data':
    case 'chunk': {
      const tiles = all('tile').map(({ gid }) => gid ?? 0);
      return { data: tiles.length > 0 ? tiles : element.text, chunks: all('chunk') };
    }
    case 'imagelayer':
      return { properties, ...imageKeys(first('image')) };
    case 'image': {
      const embedded = first('data')?.data;
      if (typeof embedded !== 'string') return {};
      const format = attributes.format ?? 'png';
      return { source: `data:image/${format};base64,${embedded.replace(/\s/g, '')}` };
    }
    case 'objectgroup':
      return { properties, objects: all('object') };
    case 'object':
      return {
        properties,
        ellipse: first('ellipse') && true,
        capsule: first('capsule') && true,
        point: first('point') && true,
        polygon: first('polygon')?.list,
        polyline: first('polyline')?.list,
        text: first('text'),
      };
    case 'polygon':
    case 'polyline':
      return { list: (attributes.points?.match(/\S+/g) ?? []).map(pointKeys) };
    case 'text':
      return { text: element.text };
    case 'properties':
    case 'animation':
      return { list: children.map(({ record }) => record) };
    case 'property':
    case 'item':
      if (attributes.type === 'class') return { properties };
      return {
        value: attributes.type === 'list' ? all('item') : (attributes.value ?? element.text),
      };
    default:
      return {};
  }
}

function imageKeys({ source, width, height, trans }: RawRecord = {}): RawRecord {
  return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans };
}

function pointKeys(pair: string): RawRecord {
  const [x, ...y] = pair.split(',');
  return { x, y: y.join(',') };
}
