import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { gridwright, inRepository } from './cli.fixture.ts';

const SAMPLE = inRepository('samples/hull-breach');

it('finds nothing wrong with the sample, which a bot wins and idling loses', () => {
  expect(gridwright('check', SAMPLE, '--json').json).toEqual({ ok: true, problems: [] });
  const outcomeOf = (bot) => gridwright('run', SAMPLE, '--bot', bot, '--json').json.outcome;
  expect(['plain', 'idle'].map(outcomeOf)).toEqual(['won', 'lost']);
});

it("quotes in the designers' guide only lines that the sample has", () => {
  const guide = readFileSync(inRepository('docs/designers.md'), 'utf8');
  const quotes = [...guide.matchAll(/```\n *# (\S+\.txt)\n([^`]*)```/g)];
  expect(quotes.length).toBeGreaterThan(4);
  for (const [, name, quoted] of quotes) {
    const linesOf = (text) => text.split('\n').map((line) => line.trim());
    expect(readdirSync(SAMPLE)).toContain(name);
    expect(linesOf(readFileSync(`${SAMPLE}/${name}`, 'utf8'))).toEqual(
      expect.arrayContaining(linesOf(quoted)),
    );
  }
});
