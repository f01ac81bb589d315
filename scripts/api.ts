// Writes docs/api.md from the exports of each subpath and their doc comments.
// Run `npm run source -- scripts/api.ts`.
import { writeFileSync } from 'node:fs';
import { apiReference } from './api-reference.ts';

writeFileSync(new URL('../docs/api.md', import.meta.url), apiReference());
