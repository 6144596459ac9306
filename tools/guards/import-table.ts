/** Which folder may import which. Paths are resolved first, so no spelling of one gets round the table. */
import { dirname, relative, resolve } from 'node:path';
import type { Context, Rule, SyntaxNode, Visitor } from './rule.ts';

/** Each entry is the start of a path below `src`. */
interface Row {
  readonly folder: string;
  readonly code: readonly string[];
  /** Types vanish in the build, so they may come from further away. */
  readonly types?: readonly string[];
  readonly never?: readonly string[];
  /** When given, the only packages allowed. */
  readonly packages?: readonly string[];
}

const SHARED = ['result.ts', 'build.ts'];
const SIM_PACKAGES = ['zod', 'xxhash-wasm'];
const RIFT_QUERIES = 'view queries codes events stats book command setup scenario outcome preview'.split(' ');
/** The parts of the sim that cannot change a run. */
const READ_ONLY_SIM = [
  ...['geometry', 'scaled', 'formula', 'random'].map((name) => `sim/core/${name}.ts`),
  ...RIFT_QUERIES.map((name) => `sim/rift/${name}.ts`),
  'sim/rules/',
  'sim/world/',
];

/** The first row whose folder holds the file applies. */
const TABLE: readonly Row[] = [
  { folder: 'sim/core/', code: [], packages: SIM_PACKAGES },
  { folder: 'sim/rules/', code: ['sim/core/'], packages: SIM_PACKAGES },
  { folder: 'sim/rift/', code: ['sim/core/', 'sim/rules/'], packages: SIM_PACKAGES },
  {
    folder: 'sim/world/',
    code: ['sim/core/', 'sim/rules/', 'sim/rift/setup.ts'],
    types: ['sim/rift/outcome.ts'],
    packages: SIM_PACKAGES,
  },
  { folder: 'net/links/', code: ['net/'] },
  { folder: 'net/', code: [], never: ['net/links/'] },
  { folder: 'match/', code: ['sim/', 'net/'], never: ['net/links/'] },
  { folder: 'render/', code: READ_ONLY_SIM, types: ['sim/core/'] },
  { folder: 'hud/', code: [...READ_ONLY_SIM, 'render/'], types: ['sim/core/', 'net/', 'match/'] },
  { folder: 'app/', code: ['sim/', 'net/', 'match/', 'render/', 'hud/'] },
  { folder: '', code: [], never: ['sim/', 'net/', 'match/', 'render/', 'hud/', 'app/', '../'] },
];

function refusal(row: Row, target: string, isType: boolean): string | undefined {
  const isUnder = (starts: readonly string[] = []): boolean => starts.some((start) => target.startsWith(start));
  const isAllowed = isUnder([row.folder, ...SHARED, ...row.code]) || (isType && isUnder(row.types));
  if (isAllowed && !isUnder(row.never)) return undefined;
  if (target.startsWith('../')) return 'src imports nothing from outside itself.';
  return `src/${row.folder} may ${isUnder(row.types) ? 'import only types from' : 'not import'} src/${target}.`;
}

function packageRefusal(row: Row, specifier: string): string | undefined {
  const [name] = specifier.split('/');
  if (name === 'peerjs' && row.folder !== 'net/links/') return 'Only src/net/links may import peerjs.';
  if (name === '' || name.startsWith('node:')) return `src runs in a browser, which has no ${specifier}.`;
  return row.packages?.includes(name) === false ? `The sim may not import ${specifier}.` : undefined;
}

export const importTable: Rule = {
  create(context: Context): Visitor {
    const belowSource = (path: string): string => relative(resolve(context.cwd, 'src'), path).replaceAll('\\', '/');
    const row = TABLE.find(({ folder }) => belowSource(context.filename).startsWith(folder))!;
    const check = (node: SyntaxNode<'ImportExpression'>['source'] | null, isType: boolean): void => {
      if (node?.type !== 'Literal' || typeof node.value !== 'string') return;
      const message = node.value.startsWith('.')
        ? refusal(row, belowSource(resolve(dirname(context.filename), node.value)), isType)
        : packageRefusal(row, node.value);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: ({ source, importKind }) => check(source, importKind === 'type'),
      ExportNamedDeclaration: ({ source, exportKind }) => check(source, exportKind === 'type'),
      ExportAllDeclaration: ({ source, exportKind }) => check(source, exportKind === 'type'),
      ImportExpression: ({ source }) => check(source, false),
    };
  },
};
