// Pull requests that the settings skip, or that a writer paused.
import { inProcess } from '../harness/in-process.js';
import { BASE } from '../harness/sample.js';
import { command, GATE, reviewed } from '../harness/steps.js';

const CHECK = { ...GATE, 'status-check': 'Proofmark' };
const settings = (text) => ({ ...BASE, '.github/proofmark.yml': text });
const seen = (box, { code, status, kinds }) => ({
  code,
  status,
  kinds,
  check: box.github.statusOf('Proofmark')?.state,
});

test.each([
  ['authors: "@Some-Bot[bot]"', { author: 'some-bot[bot]' }, true],
  ['authors: some-bot', { author: 'some-bot[bot]' }, true],
  ['authors: app/some-bot', { author: 'some-bot[bot]' }, true],
  ['authors: "author[bot]"', { author: 'author' }, false],
  ['bases: ["Release/*"]', { baseBranch: 'release/1.0' }, true],
  ['bases: [stable]', { baseBranch: 'not/stable' }, false],
])(
  'skip: { %s }',
  inProcess(async (box, rule, pull, skipped) => {
    box.github.permissions.statuses = 'write';
    box.open({ base: settings(`skip: { ${rule} }\n`), ...pull });
    const outcome = skipped ? { status: 'skipped', kinds: [] } : { status: 'clean', kinds: ['review'] };
    expect(seen(box, await box.run(CHECK))).toEqual({ code: 0, check: 'success', ...outcome });
    expect(box.summaries).toHaveLength(skipped ? 0 : 1);
  }),
);

test(
  'a skip label clears no blocker, and a writer can ask for a review all the same',
  inProcess(async (box) => {
    box.github.permissions.statuses = 'write';
    await reviewed(box, CHECK, { base: settings('skip: { labels: [No Review] }\n') });
    box.github.labels.push('no review');
    box.push({ 'src/more.js': 'more();\n' });
    expect(seen(box, await box.run(CHECK))).toEqual({ code: 1, status: 'skipped', kinds: [], check: 'failure' });
    expect((await box.run(CHECK, command(box, 'review'))).kinds).toEqual(['review']);
  }),
);

test(
  'a pause holds although its own run was lost, fails a job that is the gate, and only a writer can end it',
  inProcess(async (box) => {
    box.open();
    command(box, 'pause');
    box.comment('outsider', '/proofmark resume');
    expect(await box.run(GATE)).toMatchObject({
      code: 1,
      status: 'skipped',
      kinds: [],
      report: { paused_by: 'maintainer' },
    });
    expect(box.summary.body).toContain('Proofmark: paused');
    expect(await box.run(GATE, command(box, 'resume'))).toMatchObject({ code: 0, status: 'clean', kinds: ['review'] });
  }),
);
