import fc from 'fast-check';
import { readDiff } from '../src/repo/diff.js';
import { anchorIn } from '../src/change/anchor.js';
import { locate } from '../src/change/locate.js';
import { findQuote } from '../src/change/quote.js';
import { committable } from '../src/change/suggestion.js';
import { Secrets } from '../src/support/secrets.js';
import { refusalOf } from './support/hunk-rules.js';
import { percentBug } from './support/sample.js';
import { repositoryIn, sandboxed, seeded } from './support/setup.js';

const NEW = [
  'function a() {',
  '  const x = load();',
  '',
  '  if (!x) {',
  '    return null;',
  '  }',
  '  use(x);',
  '}',
  'function b() {',
  '    return null;',
  '}',
];
const OLD = ['function a() {', '  checkAccess();'];
const change = {
  path: 'a.js',
  hunks: [{ oldStart: 1, newStart: 1, lines: [` ${NEW[0]}`, `-${OLD[1]}`, ...NEW.slice(1).map((line) => `+${line}`)] }],
};
const sources = {
  changes: new Map([['a.js', change]]),
  commits: { old: 'base', new: 'head' },
  resolve: (path) => (path === 'a.js' ? path : undefined),
  lines: (_, side) => (side === 'new' ? NEW : OLD),
};
const check = (fields) =>
  locate(percentBug({ file: 'a.js', line: 1, suggestion: null, ...fields }), sources, new Secrets());

test.each([
  ['lost indentation', { quote: 'const x = load();' }, [2, null]],
  ['the nearer of two copies', { quote: 'return null;', line: 9 }, [10, null]],
  ['diff markers', { quote: '+  if (!x) {\n+    return null;' }, [4, 5]],
  ['line numbers from the diff', { quote: '4 +  if (!x) {\n5 +    return null;' }, [4, 5]],
  ['line numbers from a tool', { quote: '2\t  const x = load();\n3\t\n4\t  if (!x) {' }, [2, 4]],
  ['a deleted line among the new ones', { quote: ' function a() {\n-  checkAccess();\n+  const x = load();' }, [1, 2]],
  ['CRLF and a fence', { quote: '```js\r\n  if (!x) {\r\n    return null;\r\n```' }, [4, 5]],
  ['an ellipsis', { quote: 'function a() {\n  // ...\n}', end_line: 8 }, [1, 8]],
  ['only the first and last lines', { quote: 'const x = load();\nuse(x);', line: 2, end_line: 7 }, [2, 7]],
  ['a part of a line', { quote: 'x = load()', line: 9999 }, [2, null]],
])('a quote is found despite %s', async (_, claim, [line, end_line]) => {
  expect(await check(claim)).toMatchObject({ flaw: null, side: 'new', line, end_line });
});

test('a part of the stated line wins over a whole line far away', () => {
  const lines = ['return total;', ...Array(30).fill('x'), 'if (done) return total;'];
  expect(findQuote(lines, 'return total;', { first: 32, last: 32 }, () => false)).toEqual({
    first: 32,
    last: 32,
    whole: false,
  });
  expect(findQuote(lines, 'return total;', { first: 25, last: 25 }, () => false)).toEqual({
    first: 1,
    last: 1,
    whole: true,
  });
});

test('the side follows the quote', async () => {
  expect(await check({ quote: 'checkAccess();' })).toMatchObject({ side: 'old', line: 2, commit: 'base' });
  expect(await check({ quote: 'function a() {', side: 'old' })).toMatchObject({ side: 'new', line: 1 });
});

test.each([
  [{ quote: 'dropTables();' }],
  [{ quote: ' \n' }],
  [{ quote: '...' }],
  [{ quote: 'x' }],
  [{ quote: 'function a() {\ninvented();\n}', end_line: 8 }],
  [{ quote: 'use(x);', file: 'b.js' }],
])('%j is rejected', async (claim) => {
  expect(await check(claim)).toMatchObject({ flaw: expect.any(String), quoteDigest: '' });
});

test.each([
  ['replaces the quoted line', { quote: '  use(x);', suggestion: '  use(x.id);\n' }, '  use(x.id);'],
  ['deletes it', { quote: '  use(x);', suggestion: '' }, ''],
  ['is indented although the quote was not', { quote: 'use(x);', suggestion: '  use(x.id);' }, '  use(x.id);'],
  ['lost its indentation', { quote: 'use(x);', suggestion: 'use(x.id);' }, '  use(x.id);'],
  ['copied the marker', { quote: '+  use(x);', suggestion: '+  use(x.id);' }, null],
  ['changes nothing', { quote: '  use(x);', suggestion: '  use(x);' }, null],
  ['is for more lines than were quoted', { quote: '  use(x);', line: 7, end_line: 8, suggestion: '  use();\n}' }, null],
  ['is for a part of a line', { quote: 'x = load()', suggestion: 'x = read()' }, null],
  ['is on the old side', { quote: '  checkAccess();', side: 'old', suggestion: '  ok();' }, null],
  ['holds a secret', { quote: '  use(x);', suggestion: `  use('ghp_${'a'.repeat(36)}');` }, null],
])('a suggestion that %s', async (_, claim, expected) => {
  expect((await check(claim)).suggestion).toBe(expected);
});

test('a fix that cannot be offered is shown as plain code', async () => {
  const { suggestion, detail } = await check({ quote: '  use(x);', detail: 'Why.', suggestion: '  use(x;' });
  expect([suggestion, detail]).toEqual([null, 'Why.\n\nA possible fix, to apply by hand:\n\n```\n  use(x;\n```']);
});

const PAY = 'def pay(order):\n    if order.open:\n        charge(10)\n    return order';
const SUM = 'function f() {\n  a();\n  b();\n}';
test.each([
  ['a lost margin', 'a.py', PAY, 3, 'charge(1)', '        charge(1)'],
  ['a margin lost on every line', 'a.py', PAY, 3, 'log()\r\ncharge(1)', '        log()\n        charge(1)'],
  ['a margin lost on one line or on all', 'a.py', PAY, 4, 'if x:\n        return 1', null],
  ['another depth and other code', 'a.py', PAY, 3, '    charge(1)', null],
  ['another depth as the fix', 'a.py', PAY, 4, '        return order', '        return order'],
  ['a lost tab', 'Makefile', 'all:\n\tcc a.c', 2, 'cc b.c', '\tcc b.c'],
  ['spaces for a tab', 'Makefile', 'all:\n\tcc a.c', 2, '    cc b.c', null],
  ['spaces for a later tab', 'Makefile', 'all:\n\tcc a.c', 2, '\tcc b.c\n    strip b', null],
  ['the lines around it', 'a.js', SUM, 3, '  a();\n  c();\n}', '  c();'],
  ['the lines around it and no margin', 'a.js', SUM, 3, 'a();\nc();', null],
  ['the next line moved up', 'a.js', SUM, 2, '  b();\n  a();', null],
  ['a bracket of its own', 'a.js', SUM, 3, '  if (x) {\n    b();\n  }', '  if (x) {\n    b();\n  }'],
  ['a diff marker before a list item', 'a.yml', '- a', 1, '+- b', null],
  ['a syntax error', 'a.js', SUM, 3, '  b(;', null],
  ['a file that did not parse before', 'a.js', `${SUM}\n)(`, 3, '  c();', '  c();'],
  ['a file that is not UTF-8', 'a.txt', 'Gr\ufffd\ufffde\nold', 2, 'new', null],
  ['a notebook', 'a.ipynb', 'old', 1, 'new', null],
])('what is offered for a suggestion with %s', async (_, path, text, line, suggestion, expected) => {
  expect(await committable(suggestion, path, text.split('\n'), { first: line, last: line })).toBe(expected);
});

test(
  'GitHub accepts every anchor, and every line that it would accept has one',
  sandboxed(async (box) => {
    const { git } = await repositoryIn(box);
    const edits = fc.array(fc.constantFrom(...Array(9).fill('keep'), 'drop', 'add', 'edit'), {
      minLength: 15,
      maxLength: 60,
      size: 'max',
    });
    const ranges = fc.array(fc.tuple(fc.constantFrom('new', 'old'), fc.integer({ min: 1, max: 50 }), fc.nat(25)), {
      minLength: 6,
      maxLength: 6,
    });
    await fc.assert(
      fc.asyncProperty(edits, ranges, async (script, picks) => {
        const after = script.map(
          (edit, i) => ({ keep: `${i}\n`, drop: '', add: `${i}\nnew${i}\n`, edit: `edited${i}\n` })[edit],
        );
        const base = box.origin.commit('refs/heads/base', { f: script.map((_, i) => `${i}\n`).join('') });
        const head = box.origin.commit('refs/heads/head', { f: after.join('') }, base);
        const [changed] = await readDiff(git, base, head);
        for (const [side, first, length] of picks) {
          const anchor = anchorIn(changed, side, { first, last: first + length });
          const name = side === 'new' ? 'RIGHT' : 'LEFT';
          const start = anchor?.first < anchor?.last ? { start_line: anchor.first, start_side: name } : {};
          const refusal = refusalOf(
            { path: 'f', body: '', side: name, line: anchor?.last ?? first, ...start },
            box.origin,
            base,
            head,
          );
          expect(refusal === undefined).toBe(anchor !== null);
          if (anchor) expect(anchor.first >= first && anchor.last <= first + length).toBe(true);
        }
      }),
      seeded(20),
    );
  }),
);
