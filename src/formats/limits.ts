export const MIB = 1024 * 1024;

/** The most that any reader takes. Each is checked before the memory is. */
export const LIMIT = {
  textBytes: 64 * MIB,
  unpackedBytes: 256 * MIB,
  /** Of a catalog or a table. Taking a line apart needs many times its size. */
  lineLength: 65_536,
  mapSide: 4096,
  nesting: 64,
} as const;

export const PACK_TOO_LARGE = `a pack's files may have ${LIMIT.unpackedBytes / MIB} MiB in all`;
