const CRC_OF_BYTE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb8_8320 : crc >>> 1;
  return crc;
});

/** The checksum of gzip (RFC 1952). */
export function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (let i = 0; i < bytes.length; i++) crc = CRC_OF_BYTE[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

const ADLER_PRIME = 65_521;

/** The checksum of zlib (RFC 1950). */
export function adler32(bytes: Uint8Array): number {
  let sum = 1;
  let sumOfSums = 0;
  for (let i = 0; i < bytes.length; i++) {
    sum = (sum + bytes[i]) % ADLER_PRIME;
    sumOfSums = (sumOfSums + sum) % ADLER_PRIME;
  }
  return sumOfSums * 0x1_0000 + sum;
}
