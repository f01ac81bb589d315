import { Gunzip, Inflate, Unzlib } from 'fflate';
import { adler32, crc32 } from './checksums.ts';
import { checkZstdFrame } from './zstd-frame.ts';

/** Unpacks to exactly `size` bytes, or throws an `Error` that says what is wrong with the data. */
export type Decompress = (packed: Uint8Array, size: number) => Uint8Array;

/** Deflate expands by up to 1,032 times, so a slice this long overshoots by 8 MiB at most. */
const SLICE = 8192;

/** The unpacker for a compression. Few maps use zstd, so its library is loaded on demand. */
export async function decompressor(compression: 'gzip' | 'zlib' | 'zstd'): Promise<Decompress> {
  if (compression !== 'zstd') return compression === 'gzip' ? gunzip : unzlib;
  const zstd = await import('fzstd');
  return (packed, size) => {
    checkZstdFrame(packed, size);
    return collect(size, (sink) => new zstd.Decompress(sink).push(packed, true));
  };
}

/** Unpacks bare deflate, which has no checksum: the caller must have its own. */
export function inflate(packed: Uint8Array, size: number, dictionary?: Uint8Array): Uint8Array {
  return collect(size, (sink) => feed(new Inflate({ dictionary }, sink), packed));
}

function gunzip(packed: Uint8Array, size: number): Uint8Array {
  const bytes = collect(size, (sink) => feed(new Gunzip(sink), packed));
  const trailer = tail(packed, 8);
  verify(trailer.getUint32(0, true) === crc32(bytes) && trailer.getUint32(4, true) === size);
  return bytes;
}

function unzlib(packed: Uint8Array, size: number): Uint8Array {
  const bytes = collect(size, (sink) => feed(new Unzlib(sink), packed));
  verify(tail(packed, 4).getUint32(0) === adler32(bytes));
  return bytes;
}

function feed(stream: Gunzip | Inflate | Unzlib, packed: Uint8Array): void {
  for (let start = 0; start < packed.length; start += SLICE) {
    stream.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
  }
}

/** Counts a stream's output, and stops the stream as soon as there is too much. */
function collect(size: number, run: (sink: (piece: Uint8Array) => void) => void): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  run((piece) => {
    if (filled + piece.length > size)
      throw new Error(`it holds more than the ${size} bytes needed`);
    bytes.set(piece, filled);
    filled += piece.length;
  });
  if (filled < size) throw new Error(`it holds ${filled} bytes where ${size} are needed`);
  return bytes;
}

function tail(bytes: Uint8Array, length: number): DataView {
  return new DataView(bytes.slice(-length).buffer);
}

/** fflate reads past checksums without comparing them. */
function verify(matches: boolean): void {
  if (!matches) throw new Error('its checksum does not match');
}
