import { parsesCleanly } from '../../src/syntax/parse.js';

test.each([
  ['a.ts', 'const a: number = 1;', true],
  ['a.tsx', 'const a = <b>{1}</b>;', true],
  ['a.py', 'def a(:\n', false],
  ['a.hs', 'main = run', undefined],
])('%s with %j parses cleanly: %s', async (path, text, clean) => {
  expect(await parsesCleanly(path, text)).toBe(clean);
});
