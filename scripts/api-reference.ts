import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  API,
  type Checker,
  type Symbol as Name,
  SignatureKind,
  SymbolFlags,
} from 'typescript/sync';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const OPENING = `# API reference

Every exported name, with the start of its doc comment. Each links to its source, which has its types and often an example.
\`npm run source -- scripts/api.ts\` writes this page.`;

export function apiReference(): string {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const api = new API({ cwd: ROOT });
  try {
    const [{ program, checker }] = api
      .createSnapshot({ openProjects: [join(ROOT, 'tsconfig.json')] })
      .getProjects();
    const sections = Object.keys(exports).flatMap((subpath) => {
      const path = exports[subpath]['gridwright-source'];
      const file = path && program.getSourceFile(join(ROOT, path));
      const module = file && checker.getSymbolAtLocation(file);
      if (!module) return [];
      const lines = checker
        .getExportsOfModule(module)
        .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
        .map((name) => lineOf(checker, name));
      return [`## gridwright${subpath.slice(1)}`, lines.join('\n')];
    });
    return `${[OPENING, ...sections].join('\n\n')}\n`;
  } finally {
    api.close();
  }
}

function lineOf(checker: Checker, exported: Name): string {
  const own = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const source = relative(
    join(ROOT, 'docs'),
    own.declarations[0].resolve().getSourceFile().fileName,
  );
  const [about] = own.getDocumentationComment(checker).split(/\r?\n\r?\n/);
  const members = own.flags & SymbolFlags.Class ? membersOf(checker, own) : [];
  return [
    `- [\`${headOf(checker, exported.name, own)}\`](${source.replaceAll('\\', '/')})`,
    about.replace(/\s+/g, ' '),
    members.length > 0 && `It has ${members.map((member) => `\`${member}\``).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function headOf(checker: Checker, name: string, own: Name): string {
  if (own.flags & SymbolFlags.Class) return `class ${name}`;
  if (!(own.flags & SymbolFlags.Value)) return `type ${name}`;
  if (!(own.flags & (SymbolFlags.Function | SymbolFlags.Method))) return name;
  const [signature] = checker.getSignaturesOfType(checker.getTypeOfSymbol(own), SignatureKind.Call);
  // The compiler numbers a parameter that is taken apart.
  const parameters = signature.getParameters().map((one) => one.name.replace(/^__\d+$/, '{…}'));
  return `${name}(${parameters.join(', ')})`;
}

function membersOf(checker: Checker, own: Name): string[] {
  const isPublic = (member: Name) =>
    member.flags & SymbolFlags.ClassMember &&
    !/^#|^prototype$/.test(member.name) &&
    !member.getJsDocTags(checker).some(({ name }) => name === 'internal');
  const headsOf = (members: ReadonlyMap<unknown, Name>, owner: string) =>
    [...members.values()]
      .filter(isPublic)
      .map((member) => owner + headOf(checker, member.name, member))
      .sort();
  return [...headsOf(own.getExports(), `${own.name}.`), ...headsOf(own.getMembers(), '')];
}
