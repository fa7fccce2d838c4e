import { locate } from '../../src/change/locate.js';
import { findQuote } from '../../src/change/quote.js';
import { Secrets } from '../../src/support/secrets.js';
import { percentBug } from '../harness/sample.js';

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
