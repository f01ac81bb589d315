import { expect, it } from 'vitest';
import { SHELF } from '../../src/shelf/shelf.ts';
import { runScript } from '../fuzz/run-script.ts';

const CHILD = new URL('../random-play/child.ts', import.meta.url);

it.concurrent.each(SHELF)(
  'an hour of random commands breaks no invariant of $id',
  async ({ id, kind }) => {
    const { error, stdout } = await runScript(CHILD, [id, 3600]);
    expect(error).toBeNull();
    const { seconds, ended, taken, refused } = JSON.parse(stdout);
    expect(seconds).toBe(3600);
    expect(ended).toBeGreaterThan(0);
    expect(taken).toBeGreaterThan(1000);
    // An action game takes any controls.
    if (kind !== 'arcade') expect(refused).toBeGreaterThan(100);
  },
);
