import { type FileSource, Links } from './links.ts';
import type { TiledMap, TiledObject, Tileset } from './model.ts';
import { inheritFromTile, readOverTemplate, type Template } from './object.ts';
import type { Part } from './part.ts';
import { readTileset, type TilesetContent } from './tileset.ts';

/** Reads the tilesets and objects of one map, either of which may draw on other files. */
export class Library {
  readonly #orientation: TiledMap['orientation'];
  readonly #tilesets: Links<TilesetContent>;
  readonly #templates: Links<Template>;

  constructor(files: FileSource, orientation: TiledMap['orientation']) {
    this.#orientation = orientation;
    this.#tilesets = new Links(files, 'tileset', (document) => this.#tilesetContent(document));
    this.#templates = new Links(files, 'template', (document) => this.#template(document));
  }

  /** A tileset that cannot be read is taken to have every tile, so that no object is blamed for it. */
  tileset(part: Part): Tileset {
    const { problems } = part;
    return {
      ...(problems.attempt(() => this.#tilesetContent(part)) ??
        this.#tilesetContent(part.adopt({}))),
      firstGid: problems.attempt(() => part.whole('firstgid', 1)) ?? 1,
    };
  }

  object(part: Part, tilesets: readonly Tileset[]): TiledObject {
    const labelled = part.labelled(`object ${part.whole('id', 0, 0)}`);
    return inheritFromTile(this.#overTemplate(labelled, tilesets));
  }

  #tilesetContent(part: Part): TilesetContent {
    if (part.has('source')) return this.#tilesets.follow(part, 'source');
    const readObject = (shape: Part) => this.object(shape, []);
    return readTileset(part, { orientation: this.#orientation, readObject });
  }

  /** A template's gid counts in the template's own tileset, never in the map's. */
  #template(document: Part): Template {
    const object = document.part('object');
    if (!object) throw document.error('the template has no object');
    const tileset = document.part('tileset');
    return this.#overTemplate(object, tileset ? [this.tileset(tileset)] : []);
  }

  #overTemplate(part: Part, tilesets: readonly Tileset[]): TiledObject {
    const template = part.has('template') ? this.#templates.follow(part, 'template') : undefined;
    return readOverTemplate(part, tilesets, template);
  }
}
