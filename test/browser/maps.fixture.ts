const COLOURS = { R: '#f00', G: '#0f0', B: '#00f', Y: '#ff0', C: '#0ff', M: '#f0f', W: '#fff' };

export const svgOf = (width, height, shapes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" shape-rendering="crispEdges">${shapes}</svg>`;

/** An SVG from rows of letters, with `/` between them. Each is a square of `size` pixels; `.` is clear. */
export function pictureOf(drawing, size = 4) {
  const rows = drawing.split('/');
  const squares = rows.flatMap((row, y) =>
    [...row].map(
      (letter, x) =>
        `<rect x="${x * size}" y="${y * size}" width="${size}" height="${size}" fill="${COLOURS[letter] ?? 'none'}"/>`,
    ),
  );
  return svgOf(rows[0].length * size, rows.length * size, squares.join(''));
}

export const embedded = (svg) => `data:image/svg+xml;base64,${btoa(svg)}`;

/** A tileset whose image is embedded. */
export const tilesetOf = (drawing, keys = {}) => ({
  ...{ firstgid: 1, tilewidth: 8, tileheight: 8, image: embedded(pictureOf(drawing)) },
  ...keys,
});

export const tiles = (data, keys = {}) => ({ type: 'tilelayer', data, ...keys });
export const objects = (list, keys = {}) => ({ type: 'objectgroup', objects: list, ...keys });

/** A map in Tiled's JSON, with cells of 8 × 8. */
export const mapOf = (width, height, tilesets, layers, keys = {}) => ({
  ...{ width, height, tilewidth: 8, tileheight: 8, tilesets, layers },
  ...keys,
});
