import { MIB } from './limits.ts';

const MAGIC = 0xfd2f_b528;
const RUN_BLOCK = 1;
/** The window that RFC 8878 asks every decoder to allow, however small the content. */
const USUAL_WINDOW = 8 * MIB;

/**
 * Throws unless `packed` is a single zstd frame that is safe to unpack into `size` bytes. fzstd
 * allocates whatever window a frame declares, and moves all of it after every block.
 */
export function checkZstdFrame(packed: Uint8Array, size: number): void {
  let offset = 0;
  const take = (length: number): number => {
    if (offset + length > packed.length) throw new Error('it is cut short');
    offset += length;
    return packed.subarray(offset - length, offset).reduceRight((sum, byte) => sum * 256 + byte, 0);
  };

  if (take(4) !== MAGIC) throw new Error('it does not start as zstd does');
  const flags = take(1);
  const isSingleSegment = (flags & 0x20) !== 0;
  const hasChecksum = (flags & 0x04) !== 0;
  if (!isSingleSegment) {
    const descriptor = take(1);
    const window = 128 * ((1 << (descriptor >> 3)) >>> 0) * (8 + (descriptor & 7));
    if (window > Math.max(2 * size, USUAL_WINDOW)) {
      throw new Error(`it asks for ${window} bytes of memory to unpack ${size}`);
    }
  }
  const dictionaryIdLength = [0, 1, 2, 4][flags & 3];
  if (take(dictionaryIdLength) !== 0) throw new Error('it needs a dictionary');
  const sizeLength = [isSingleSegment ? 1 : 0, 2, 4, 8][flags >> 6];
  const declared = take(sizeLength) + (sizeLength === 2 ? 256 : 0);
  if (sizeLength > 0 && declared !== size) {
    throw new Error(`it declares ${declared} bytes where ${size} are needed`);
  }

  // Encoders fill blocks of up to 128 KiB, so this is generous.
  const mostBlocks = 64 + size / 1024;
  for (let blocks = 1, isLast = false; !isLast; blocks++) {
    if (blocks > mostBlocks) throw new Error('it has far too many blocks');
    const header = take(3);
    isLast = (header & 1) !== 0;
    offset += ((header >> 1) & 3) === RUN_BLOCK ? 1 : header >> 3;
  }
  take(hasChecksum ? 4 : 0);
  if (offset < packed.length) throw new Error('more data follows its end');
}
