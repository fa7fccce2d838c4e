import fc from 'fast-check';
import { anchorIn } from '../../src/change/anchor.js';
import { readDiff } from '../../src/git/diff.js';
import { boxed } from '../harness/box.js';
import { refusalOf } from '../harness/hunk-rules.js';
import { repositoryIn, seeded } from '../harness/setup.js';

test(
  'GitHub accepts every anchor, and every line that it would accept has one',
  boxed(async (box) => {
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
