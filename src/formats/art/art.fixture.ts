import { zlibSync } from 'fflate';
import { crc32 } from '../checksums.ts';
import { Pack } from '../pack.ts';

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG whose pixels `colourAt` gives as `rrggbb`, or as nothing where they are clear. */
export function pngOf(width, height, colourAt = () => '336699') {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  let hex = '';
  for (let y = 0; y < height; y++) {
    hex += '00';
    for (let x = 0; x < width; x++) hex += colourAt(x, y) ? `${colourAt(x, y)}ff` : '00000000';
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', zlibSync(Buffer.from(hex, 'hex'))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A pack of texts, bytes, and records that become JSON. */
export function artPackOf(files) {
  const bytesOf = (file) =>
    Buffer.from(typeof file === 'string' || Buffer.isBuffer(file) ? file : JSON.stringify(file));
  return new Pack(new Map(Object.entries(files).map(([path, file]) => [path, bytesOf(file)])));
}
