import fc from 'fast-check';
import { linesOf, readDiff } from '../../src/git/diff.js';
import { splitLines } from '../../src/support/text.js';
import { boxed } from '../harness/box.js';
import { largeTest, repositoryIn, seeded } from '../harness/setup.js';

async function diffOf(box, before, after) {
  const base = box.origin.commit('refs/heads/base', before);
  return readDiff((await repositoryIn(box)).git, base, box.origin.commit('refs/heads/head', after, base));
}

test(
  'the hunks turn each old file into the new one that git holds',
  boxed(async (box) => {
    const names = [
      'a',
      'a b/c d',
      '"q"',
      'tab\t',
      'new\nline',
      'ü/日本',
      'a b/a',
      '-x',
      'back\\slash',
      ':(top)*',
      '@@ -1 +1 @@',
    ];
    const line = fc.constantFrom(
      'x',
      'y',
      '',
      '-- a',
      '++ b',
      '@@ -1 +1 @@',
      'diff --git a/a b/a',
      'Binary files a and b differ',
      '\\ No newline',
      'cr\rin',
      'é\u2028',
    );
    const content = fc
      .tuple(fc.array(line, { maxLength: 20, size: 'max' }), fc.constantFrom('\n', '\r\n'), fc.boolean())
      .map(([lines, end, closed]) => lines.join(end) + (closed ? end : ''));
    const tree = fc.dictionary(fc.constantFrom(...names), content, { minKeys: 2, noNullPrototype: true });
    await fc.assert(
      fc.asyncProperty(tree, tree, async (before, after) => {
        const removed = Object.fromEntries(Object.keys(before).map((name) => [name, null]));
        const changes = await diffOf(box, before, { ...removed, ...after });
        expect(changes.map(({ path }) => path)).toEqual(
          box.origin.git('diff', '-M', '--name-only', '-z', 'base', 'head').split('\0').slice(0, -1),
        );
        for (const { path, oldPath, hunks } of changes) {
          const [old, current] = [before[oldPath], after[path]].map((text) => splitLines(text ?? ''));
          const lines = hunks.flatMap(linesOf);
          const rebuilt = old.filter((_, i) => !lines.some((line) => line.mark === '-' && line.old === i + 1));
          for (const line of lines) if (line.mark === '+') rebuilt.splice(line.new - 1, 0, line.text);
          expect(rebuilt).toEqual(current);
        }
      }),
      seeded(40),
    );
  }),
);

test(
  'binaries, links, submodules, modes and huge diffs are told apart',
  boxed(async (box) => {
    const changes = await diffOf(
      box,
      { 'became-link': 'text\n', script: 'run\n' },
      {
        'became-link': { mode: '120000', content: '/etc/hosts' },
        binary: Buffer.from([1, 0, 2]),
        huge: 'x\n'.repeat(400_000),
        module: { mode: '160000', content: 'a'.repeat(40) },
        script: { mode: '100755', content: 'run\n' },
        last: 'end\n',
      },
    );
    expect(
      changes.map(({ path, mode, opaque, hunks }) => [path, mode, opaque, hunks.flatMap(linesOf).at(-1)?.text]),
    ).toEqual([
      ['became-link', '120000', undefined, '/etc/hosts'],
      ['binary', '100644', 'binary', undefined],
      ['huge', '100644', 'oversized', undefined],
      ['last', '100644', undefined, 'end'],
      ['module', '160000', undefined, `Subproject commit ${'a'.repeat(40)}`],
      ['script', '100755', undefined, undefined],
    ]);
  }),
);

largeTest(
  'a diff past a limit is refused',
  boxed(async (box) => {
    const files = Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [`d${i % 100}/${i}`, 'x\n']));
    await expect(diffOf(box, {}, files)).rejects.toThrow(/10001 files, over the limit/);
    await expect(diffOf(box, {}, { big: `${'x'.repeat(999)}\n`.repeat(51_000) })).rejects.toThrow(/50 MB/);
  }),
);
