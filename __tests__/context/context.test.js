import { diffText } from '../../src/change/diff-text.js';
import { Allowance } from '../../src/context/allowance.js';
import { prepareContext } from '../../src/context/context.js';
import { readDiff } from '../../src/git/diff.js';
import { boxed } from '../harness/box.js';
import { planOf } from '../harness/plan.js';
import { repositoryIn, viewOf } from '../harness/setup.js';

async function contextFor(box, before, after, allowance = new Allowance(new AbortController().signal)) {
  const base = box.origin.commit('refs/heads/base', before);
  const head = box.origin.commit('refs/heads/head', after, base);
  const repository = await repositoryIn(box);
  const { batches } = planOf(await readDiff(repository.git, base, head));
  const contexts = batches.map(await prepareContext(batches, viewOf(repository, base).at(head), () => true, allowance));
  const [{ pieces, related }] = contexts;
  return { diff: pieces.map(({ change, hunks }) => diffText(change, hunks)).join('\n'), related, contexts };
}

const indented = (lines, margin) => lines.map((line) => margin + line).join('\n');
const braces = (signature) => (name, body) => `${signature(name)} {\n${indented(body, '  ')}\n}\n`;
const inClass = (write) => (name, body) => `class Holder {\n${indented(write(name, body).split('\n'), '  ')}\n}\n`;
const FUNCTIONS = {
  ts: braces((name) => `export const ${name} = async (\n  amount: number,\n): Promise<number> =>`),
  js: inClass(braces((name) => `async ${name}(amount)`)),
  py: (name, body) => `class Holder:\n    def ${name}(\n        self,\n    ):\n${indented(body, '        ')}\n`,
  go: braces((name) => `func (s *Shop) ${name}(amount int) (int, error)`),
  java: inClass(braces((name) => `public static Map<String, List<Long>> ${name}(long amount) throws IOException`)),
  cs: inClass(braces((name) => `internal async Task<decimal?> ${name}(decimal amount)`)),
  rs: braces((name) => `pub(crate) async fn ${name}<T: Copy>(amount: T) -> T`),
  c: braces((name) => `static struct money *\n${name}(int amount)`),
  cpp: braces((name) => `std::vector<int> Shop::${name}(const Money& amount) const`),
  php: (name, body) => `<?php\n${inClass(braces(() => `public function ${name}(int $amount): int`))(name, body)}`,
  rb: (name, body) => `module Shop\n  def self.${name}(amount)\n${indented(body, '    ')}\n  end\nend\n`,
};
const steps = (name, length) => Array.from({ length }, (_, i) => `${name}(${i});`);

test.each(Object.entries(FUNCTIONS))(
  'in .%s, the diff has the whole function, and the context has the definition and the caller',
  boxed(async (box, extension, write) => {
    const shop = extension === 'php' ? '$shop->' : 'shop.';
    const price = (line) => write('netPrice', ['top();', ...steps('up', 40), line, ...steps('down', 40), 'bottom();']);
    const { diff, related } = await contextFor(
      box,
      {
        [`shop/price.${extension}`]: price('return 1;'),
        [`util/money.${extension}`]: write('roundCents', ['return insideDefinition;']),
        [`web/invoice.${extension}`]: write('invoiceLine', [`return ${shop}netPrice(fromCaller);`]),
        'other/money.lua': 'function roundCents() return unrelated end\n',
      },
      { [`shop/price.${extension}`]: price(`return ${shop}roundCents(1);`) },
    );
    for (const text of ['netPrice', 'top()', 'up(39)', 'bottom()']) expect(diff.split(text)).toHaveLength(2);
    expect(diff).not.toContain('⋮');
    for (const text of ['insideDefinition', 'netPrice(fromCaller)', 'invoiceLine']) expect(related).toContain(text);
    expect(related).not.toMatch(/unrelated|up\(/);
  }),
);

const js = (mark, start = 'export') => `${start} function save() {\n  return ${mark};\n}\n`;
const py = (mark) => `def save():\n    return ${mark}\n`;
const go = (mark) => `package db\nfunc Save() int {\n  return ${mark}\n}\n`;
const java = (mark) => `class Db {\n  static int save() {\n    return ${mark};\n  }\n}\n`;
const rust = (mark) => `pub fn save() -> u8 {\n  ${mark}\n}\n`;
const php = (mark) => `<?php\nclass Db {\n  static function save() {\n    return ${mark};\n  }\n}\n`;
const DECOYS = {
  'x/db.js': js('decoy'),
  'x/db.py': py('decoy'),
  'x/db/db.go': go('decoy'),
  'x/Db.java': java('decoy'),
  'x/db.rs': rust('decoy'),
  'x/Db.php': php('decoy'),
};
const DB = { 'lib/db.ts': js('wanted') };

test.each([
  ['an alias', 'a.ts', "import { save as keep } from './lib/db.js';\nkeep();", DB],
  ['a namespace', 'a.ts', "import * as db from './lib/db';\ndb.save();", DB],
  ['a default export', 'a.js', "import keep from './db.js';\nkeep();", { 'db.js': js('wanted', 'export default') }],
  [
    'an unnamed default export',
    'a.js',
    "import keep from './db.js';\nkeep();",
    { 'db.js': 'export default () => wanted;\n' },
  ],
  [
    're-exports in a cycle',
    'a.ts',
    "import { keep } from './lib';\nkeep();",
    {
      ...DB,
      'lib/index.ts': "export * from './more';\n",
      'lib/more.ts': "export * from '.';\nexport { save as keep } from './db';\n",
    },
  ],
  [
    'require',
    'a.js',
    "const { save } = require('./db');\nsave();",
    { 'db.js': 'exports.save = function () {\n  return wanted;\n};\n' },
  ],
  [
    'tsconfig paths',
    'app/a.ts',
    "import { save } from '@/db';\nsave();",
    {
      ...DB,
      'app/tsconfig.json': '{ "extends": "../base" }',
      'base.json': '{ // aliases\n"compilerOptions": { "paths": { "@/*": ["lib/*"], } } }',
    },
  ],
  [
    'a workspace package',
    'a.ts',
    "import { save } from '@shop/lib/db';\nsave();",
    { ...DB, 'lib/package.json': '{ "name": "@shop/lib" }' },
  ],
  ['a Python module', 'a.py', 'from shop import db\ndb.save()', { 'src/shop/db.py': py('wanted') }],
  ['a dotted Python module', 'a.py', 'import shop.db\nshop.db.save()', { 'src/shop/db.py': py('wanted') }],
  ['a result type', 'a.py', 'from db import save\ndef a() -> save: pass', { 'db.py': py('wanted') }],
  ['a comment that ends in a dot', 'a.ts', "import { save } from './lib/db';\n// Now.\nsave();", DB],
  ['a relative Python import', 'p/q/a.py', 'from ..db import save as keep\nkeep()', { 'p/db.py': py('wanted') }],
  [
    'a Go import',
    'a.go',
    'package a\nimport "example.com/shop/db"\nfunc a() { db.Save() }',
    { 'go.mod': 'module example.com/shop\n', 'db/orders.go': go('wanted') },
  ],
  ['a Go package', 'db/a.go', 'package db\nfunc a() { Save() }', { 'db/orders.go': go('wanted') }],
  [
    'a Java import',
    'A.java',
    'import shop.Db;\nclass A { void a() { Db.save(); } }',
    { 'src/shop/Db.java': java('wanted') },
  ],
  ['a Java package', 'p/A.java', 'class A { void a() { Db.save(); } }', { 'p/Db.java': java('wanted') }],
  ['a Rust use', 'src/a.rs', 'use crate::db::{save as keep};\nfn a() { keep(); }', { 'src/db.rs': rust('wanted') }],
  ['a PHP use', 'a.php', '<?php\nuse App\\Shop\\Db;\nDb::save();', { 'src/Shop/Db.php': php('wanted') }],
])(
  'a definition is found through %s, and its namesakes are not',
  boxed(async (box, _, path, text, files) => {
    const { related } = await contextFor(box, { ...DECOYS, ...files }, { [path]: `${text}\n` });
    expect(related).toContain('wanted');
    expect(related).not.toContain('decoy');
  }),
);

test.each([
  ['an outside package', "import { save } from 'db';\nsave();"],
  ['a parameter', "import { save } from './x/db.js';\nexport function run(\n  save,\n) {\n  save();\n}"],
  ['a member named like an import', "import * as db from './x/db.js';\nopen().db.save();\nthis\n  .db?.save();"],
  ['a method with a common name', 'store.save();'],
  ['a method that two classes have', 'store.saveAll();'],
])(
  'nothing is shown for %s',
  boxed(async (box, _, text) => {
    const store = 'class Store {\n  saveAll() {}\n}\n';
    const imports = text.split('\n').filter((line) => line.startsWith('import'));
    const before = { ...DECOYS, 'b.js': store, 'c.js': store, 'a.js': `${imports.join('\n')}\n` };
    expect((await contextFor(box, before, { 'a.js': `${text}\n` })).related).toBe('');
  }),
);

test(
  'callers are those that import the function, and those of a changed signature come first',
  boxed(async (box) => {
    const library = (body, parameter) => js(body) + `export function load(${parameter}) {\n  return 1;\n}\n`;
    const { related } = await contextFor(
      box,
      {
        ...DECOYS,
        'db.js': library(1, ''),
        'a.js': "import { save as keep } from './db.js';\nkeep(saver);\n",
        'b.js': "import { load } from './db.js';\nload(loader);\n",
        'c.js': "import { save } from './x/db.js';\nsave(decoy);\n",
      },
      { 'db.js': library(2, 'id') },
    );
    expect(related).toBe('### b.js\n2  load(loader);\n\n### a.js\n2  keep(saver);');
  }),
);

test(
  'a function whose call was removed is shown',
  boxed(async (box) => {
    const file = (line) => `import { save } from './lib/db.js';\n${line}\n`;
    const { related } = await contextFor(box, { ...DB, 'a.js': file('save();') }, { 'a.js': file('') });
    expect(related).toContain('wanted');
  }),
);

test(
  'context stays within its size',
  boxed(async (box) => {
    const names = Array.from({ length: 400 }, (_, i) => `helperNumber${i}`);
    const helper = (name) => braces(() => `export function ${name}()`)(name, steps('doSomethingLong', 20));
    const { related } = await contextFor(
      box,
      { 'lib.js': names.map(helper).join('') },
      { 'main.js': `import * as lib from './lib.js';\n${names.map((name) => `lib.${name}();\n`).join('')}` },
    );
    expect(related.length).toBeGreaterThan(10_000);
    expect(related.length).toBeLessThan(15_000);
  }),
);

test.each([
  ['has no grammar', 'a.hs', ''],
  ['does not parse', 'a.js', ')))'],
  ['is nested too deep', 'a.js', `${'('.repeat(1000)}1${')'.repeat(1000)};`],
  ['has too long a chain of calls', 'a.js', `query${'.step()'.repeat(1000)};`],
  ['has too long a chain of branches', 'a.js', `if (a) b();${' else if (a) b();'.repeat(1000)}`],
])(
  'a file that %s gets the lines around its change',
  boxed(async (box, _, path, start) => {
    const file = (line) => `${[start, ...steps('up', 20), line, ...steps('down', 20)].join('\r\n')}\r\n`;
    const { diff } = await contextFor(box, { [path]: file('old();') }, { [path]: file('changed();') });
    const lines = diff.split('\n');
    expect([lines[1], lines.at(-1), lines.length]).toEqual(['12  up(10);', '32  down(9);', 23]);
  }),
);

const caller = (line) =>
  `import { save } from './lib/db.js';\n${braces(() => 'function run()')('', [...steps('up', 20), line])}`;

test(
  'once the time is over, the diff goes without context',
  boxed(async (box) => {
    let now = 0;
    const allowance = new Allowance(new AbortController().signal, () => now);
    now = 60_000;
    const before = { ...DB, 'a.js': caller('old();') };
    const { diff, related } = await contextFor(box, before, { 'a.js': caller('save();') }, allowance);
    expect(diff).toContain('+  save();');
    expect([diff.includes('up(0)'), related]).toEqual([false, '']);
  }),
);

test(
  'of many new files only the first get definitions, and an edited file after them still does',
  boxed(async (box) => {
    const text = `${caller('save();')}// ${'x'.repeat(50_000)}\n`;
    const added = Object.fromEntries(Array.from({ length: 8 }, (_, i) => [`a${i}.js`, text]));
    const after = { ...added, 'z.js': caller('save();') };
    const { contexts } = await contextFor(box, { ...DB, 'z.js': caller('old();') }, after);
    expect(contexts.map(({ related }) => Number(related.includes('wanted')))).toEqual([1, 1, 1, 1, 1, 0, 0, 1]);
  }),
);
