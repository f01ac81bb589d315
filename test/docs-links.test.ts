import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { inRepository } from './cli/cli.fixture.ts';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(inRepository('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
].map(inRepository);

const proseOf = (page) => readFileSync(page, 'utf8').replace(/```[\s\S]*?```/g, '');

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].map(
    ([text, path, anchor]) => ({
      text: `${relative(inRepository(''), page)}: ${text}`,
      file: path ? join(dirname(page), path) : page,
      anchor,
    }),
  );

it('has no link in the docs that leads nowhere', () => {
  const links = PAGES.flatMap(linksOf);
  const isSound = ({ file, anchor }) =>
    existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(links.filter((link) => !isSound(link)).map(({ text }) => text)).toEqual([]);
});

it('leads from the README to every page', () => {
  const reached = new Set([PAGES[0]]);
  for (const page of reached)
    for (const { file } of linksOf(page)) if (PAGES.includes(file)) reached.add(file);
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});
