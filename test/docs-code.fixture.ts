import { readdirSync, readFileSync } from 'node:fs';
import { inRepository } from './cli/cli.fixture.ts';

const read = (path) => readFileSync(inRepository(path), 'utf8');

const sources = ['src', 'examples'].flatMap((folder) =>
  readdirSync(inRepository(folder), { recursive: true })
    .filter((path) => /(?<!test|fixture)\.tsx?$/.test(path))
    .map((path) => read(`${folder}/${path}`)),
);

/** `expression; // value` claims that value, if it is a literal. */
const CLAIM = /^(\S.*); \/\/ (true|false|undefined|-?[\d.]+|'.*'|[[{].*[\]}])$/gm;

/**
 * Each page's code as one module, by the page's name. What is quoted from the source is left out, as
 * is the tutorial, which has a test of its own.
 */
export const modules = Object.fromEntries(
  readdirSync(inRepository('docs'))
    .filter((file) => file.endsWith('.md') && file !== 'tutorial.md')
    .map((file) => [
      file.replace('.md', ''),
      [...read(`docs/${file}`).matchAll(/^```tsx?\n(.*?)^```/gms)]
        .map(([, code]) => code)
        .filter((code) => !sources.some((source) => source.includes(code)))
        .join('\n')
        .replace(CLAIM, 'claim($1, $2);'),
    ])
    .filter(([, code]) => code !== ''),
);
