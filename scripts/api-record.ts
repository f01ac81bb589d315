import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  isIdentifier,
  isTypeOnlyExportDeclaration,
  isVariableDeclaration,
  type Node,
  SyntaxKind,
} from 'typescript/ast';
import { API, type Checker, type Symbol as Name, SymbolFlags } from 'typescript/sync';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * The declarations that the built package gives its users, without comments: each subpath's exports,
 * and then the types that those mention but no subpath names, whose shapes are promised just the same.
 */
export function apiRecord(): string {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const subpaths = Object.keys(exports).filter((subpath) => exports[subpath].types);
  const paths = subpaths.map((subpath) => join(ROOT, exports[subpath].types));
  const api = new API({ cwd: ROOT });
  try {
    const { options } = api.parseCommandLine(['--module', 'nodenext', '--strict']);
    const program = api.createProgram(paths, options);
    const { checker } = program.getProject();
    const exported = paths.map((path) => {
      const file = program.getSourceFile(path);
      const module = file && checker.getSymbolAtLocation(file);
      if (!module) throw new Error(`${path} is missing. Run npm run build.`);
      return checker.getExportsOfModule(module);
    });

    const named = new Set(exported.flat().map((name) => original(checker, name)));
    const reached = new Set(named);
    for (const name of reached) {
      for (const mentioned of mentionedBy(checker, name)) {
        const [file] = declarationsOf(mentioned).map((node) => node.getSourceFile());
        const isOurs = file && !program.isSourceFileFromExternalLibrary(file);
        if (isOurs && !program.isSourceFileDefaultLibrary(file)) reached.add(mentioned);
      }
    }
    return [
      ...subpaths.map((subpath, index) =>
        section(checker, `gridwright${subpath.slice(1)}`, exported[index]),
      ),
      section(
        checker,
        'Mentioned above, and not exported',
        [...reached].filter((name) => !named.has(name)),
      ),
    ].join('\n');
  } finally {
    api.close();
  }
}

function section(checker: Checker, title: string, names: readonly Name[]): string {
  const texts = names
    .map((name) => ({ name: name.name, text: entryOf(checker, name) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en') || a.text.localeCompare(b.text, 'en'));
  return `// ${title}\n\n${texts.map(({ text }) => text).join('\n')}\n`;
}

function entryOf(checker: Checker, name: Name): string {
  const own = original(checker, name);
  const specifier = name.declarations[0].resolve();
  const isOnlyType = own.flags & SymbolFlags.Class && isTypeOnlyExportDeclaration(specifier);
  return (isOnlyType ? 'type ' : '') + declarationsOf(own).map(textOf).join('\n');
}

function original(checker: Checker, name: Name): Name {
  return name.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
}

/** The statements at the top of a file that declare a name. A member or a parameter has none. */
function declarationsOf(name: Name): Node[] {
  return name.declarations
    .map((handle) => handle.resolve())
    .map((node) => (isVariableDeclaration(node) ? node.parent.parent : node))
    .filter((node) => node.parent?.kind === SyntaxKind.SourceFile);
}

function mentionedBy(checker: Checker, name: Name): Name[] {
  const identifiers: Node[] = [];
  function gather(node: Node): undefined {
    if (isIdentifier(node)) identifiers.push(node);
    node.forEachChild(gather);
  }
  declarationsOf(name).forEach(gather);
  return checker
    .getSymbolAtLocation(identifiers)
    .flatMap((found) => (found ? [original(checker, found)] : []));
}

/** Where a type lives, and what is private, are no part of the promise. */
function textOf(node: Node): string {
  return node
    .getText()
    .replace(/\r/g, '')
    .replace(/^ *(\/\*\*[\s\S]*?\*\/|#private;)\n/gm, '')
    .replace(/^(export )?(declare )?/, '')
    .replace(/import\(["']\.[^)]*\)\./g, '')
    .replace(/^ +/gm, (indent) => ' '.repeat(indent.length / 2));
}
