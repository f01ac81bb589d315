import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { apiReference } from '../scripts/api-reference.ts';

const reference = apiReference();

it('has an API reference that is up to date; `npm run source -- scripts/api.ts` renews it', () => {
  expect(readFileSync(new URL('../docs/api.md', import.meta.url), 'utf8')).toBe(reference);
});

it('has a doc comment for every exported name', () => {
  expect(reference.match(/^- \[[^\]]*\]\([^)]*\)(?= It has `|$)/gm)).toBeNull();
});
