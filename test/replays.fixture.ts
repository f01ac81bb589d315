import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

export const storedReplay = (name) => JSON.parse(read(`replays/${name}.json`));
export const storedLink = (name) => read(`links/${name}.txt`).trim();
