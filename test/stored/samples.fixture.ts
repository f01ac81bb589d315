import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
export const sample = (name) => JSON.parse(readFileSync(pathOf(name), 'utf8'));
