import { createHash } from 'node:crypto';
import { constants, percentBug } from './support/sample.js';
import { sandboxed } from './support/setup.js';

const OLD_FINDINGS = 80;

/** Words that do not compress, so that the stored findings outgrow a comment. */
const noise = (seed, words) =>
  Array.from({ length: words }, (_, i) => createHash('sha256').update(`${seed} ${i}`).digest('hex').slice(0, 15)).join(
    ' ',
  );

const claim = (file, prefix, i) =>
  percentBug({
    file,
    line: i + 1,
    quote: `export const ${prefix}_${i} = ${i};`,
    summary: `Constant ${prefix} ${i} is wrong`,
    detail: noise(`${prefix} ${i}`, 80),
    suggestion: null,
  });

test(
  'when the summary is full, the newest finding that has no comment keeps its detail',
  sandboxed(async (box) => {
    box.open({
      base: { '.github/proofmark.yml': 'max-comments: 0\n' },
      change: { 'a.js': constants('A', OLD_FINDINGS) },
    });
    box.finds(Array.from({ length: OLD_FINDINGS }, (_, i) => claim('a.js', 'A', i)));
    expect(await box.run()).toMatchObject({ outputs: { 'findings-count': String(OLD_FINDINGS) } });

    const newest = claim('z.js', 'Z', 0);
    box.push({ 'z.js': constants('Z', 1) });
    box.finds([newest]);
    await box.run();

    // A re-run has only what was stored.
    const { report, kinds } = await box.run();
    expect(kinds).toEqual([]);
    expect(report.findings.find(({ file }) => file === 'z.js')).toMatchObject({
      placement: 'summary',
      detail: newest.detail,
    });
    expect(box.summary.body).toContain(newest.detail);
  }),
);
