// The terminal's commands, in the test's own process.
import { readFileSync } from 'node:fs';
import { git } from '../harness/clone.js';
import { IDENTITIES } from '../harness/github-page.js';
import { inProcess } from '../harness/in-process.js';
import { BUG, FIX, percentBug } from '../harness/sample.js';
import { fixes } from '../harness/scripted-model.js';
import { reviewed } from '../harness/steps.js';

const JSON_FORMAT = ['--format', 'json'];
const statesIn = ({ stdout }) => JSON.parse(stdout).findings.map(({ state }) => state);

/** Reviews the sample branch in a clone. Gives the finding's id. */
async function reviewedInClone(box) {
  box.open();
  box.cloneTopic();
  box.finds([percentBug()]);
  return JSON.parse((await box.cli(['review', ...JSON_FORMAT])).stdout).findings[0].id;
}

test(
  'a review is remembered, and its finding can be dismissed and reopened for free',
  inProcess(async (box) => {
    const id = await reviewedInClone(box);
    const gate = () => box.cli(['review', '--fail-on', 'major']);
    expect(await gate()).toMatchObject({ code: 1, kinds: ['verify'] });
    expect(await box.cli(['dismiss', id, 'as', 'agreed'])).toMatchObject({ code: 0, kinds: [] });
    expect(statesIn(await box.cli(['findings', ...JSON_FORMAT]))).toEqual(['dismissed']);
    expect(await gate()).toMatchObject({ code: 0, kinds: [] });
    await box.cli(['reopen', id]);
    expect(await gate()).toMatchObject({ code: 1, kinds: [] });
  }),
);

test(
  'fix edits the working tree and commits nothing, and its dry run edits nothing',
  inProcess(async (box) => {
    await reviewedInClone(box);
    box.model.fix = () => fixes([{ file: 'src/checkout.js', old: BUG, new: FIX }]);
    expect(await box.cli(['fix', '--dry-run'])).toMatchObject({ code: 0, kinds: [] });
    expect(git(box, 'status', '--short')).toBe('');
    expect(await box.cli(['fix'])).toMatchObject({ code: 0, kinds: ['fix'] });
    expect(readFileSync(box.path('workspace/src/checkout.js'), 'utf8')).toContain(FIX);
    expect(git(box, 'status', '--short')).toBe(' M src/checkout.js\n');
  }),
);

test(
  "another bot's summary feeds neither fix nor stats, unless --login names it",
  inProcess(async (box) => {
    box.github.identity = IDENTITIES.app;
    await reviewed(box);
    box.github.identity = 'maintainer';
    box.cloneTopic();
    const login = ['--login', IDENTITIES.app];
    expect(await box.cli(['fix', '--pr', '1'])).toMatchObject({
      kinds: [],
      stderr: expect.stringContaining('--login'),
    });
    expect((await box.cli(['fix', '--pr', '1', ...login])).kinds).toEqual(['fix']);
    const pulls = async (...more) =>
      JSON.parse((await box.cli(['stats', '--repo', 'acme/shop', ...JSON_FORMAT, ...more])).stdout).pulls;
    expect([await pulls(), await pulls(...login)]).toEqual([0, 1]);
  }),
);

test.each([
  [[], 'Name one of these commands'],
  [['reveiw'], 'Did you mean review?'],
  [['review', '--stagd'], 'Did you mean --staged?'],
  [['review', '--org', 'acme'], 'review does not take --org'],
  [['review', '--instructions', '--dry-run'], '--instructions needs a value'],
  [['review', '--base'], '--base'],
  [['review', 'src'], 'paths go after --'],
])(
  'the misuse %j is named, and costs nothing',
  inProcess(async (box, args, cause) => {
    expect(await box.cli(args)).toMatchObject({
      code: 2,
      kinds: [],
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }),
);

test(
  "a flag may stand before the command's name, and a command's help has only its own flags",
  inProcess(async (box) => {
    await reviewedInClone(box);
    expect(statesIn(await box.cli([...JSON_FORMAT, 'findings']))).toEqual(['open']);
    const { code, stdout } = await box.cli(['stats', '--help']);
    expect([code, stdout.includes('--org'), stdout.includes('--staged')]).toEqual([0, true, false]);
  }),
);

test.each(['init', 'doctor', 'config', 'findings', 'dismiss', 'reopen', 'stats'])(
  '%s calls no model, so its help offers none',
  inProcess(async (box, name) => {
    const { stdout } = await box.cli([name, '--help']);
    expect(stdout).toContain(`Usage: proofmark ${name}`);
    expect(stdout).not.toMatch(/--model|--max-budget-usd/);
  }),
);

test(
  'fix run twice neither pays nor edits twice, unless its edit was undone',
  inProcess(async (box) => {
    box.open();
    box.cloneTopic();
    box.finds([percentBug()]);
    await box.cli(['review']);
    const file = box.path('workspace', 'src/checkout.js');
    const before = readFileSync(file, 'utf8');
    box.model.fix = () => fixes([{ file: 'src/checkout.js', old: BUG, new: `  check(coupon);\n${BUG}` }]);
    await box.cli(['fix']);
    const once = readFileSync(file, 'utf8');
    expect(await box.cli(['fix'])).toMatchObject({
      code: 0,
      calls: [],
      log: expect.stringContaining('was fixed already'),
    });
    expect(readFileSync(file, 'utf8')).toBe(once);
    box.write('workspace/src/checkout.js', before);
    expect((await box.cli(['fix'])).kinds).toEqual(['fix']);
  }),
);

test(
  "where nothing is known of a branch, findings reads its pull request with gh's token for that host",
  inProcess(async (box) => {
    const id = await reviewed(box);
    box.cloneTopic();
    git(box, 'branch', '-m', box.github.pull.headBranch);
    const findings = () => box.cli(['findings'], { env: { GH_TOKEN: '' } });
    box.savedTokens = { 'https://other.invalid': 'made-up-token' };
    expect((await findings()).log).toMatch(/Nothing is known[^]*gh auth login --hostname github.com/);
    box.savedTokens = { 'https://github.com': 'made-up-token' };
    expect(await findings()).toMatchObject({ stdout: expect.stringContaining(id), writes: [] });
  }),
);

test(
  "findings sends the environment's token to no host that only a remote names",
  inProcess(async (box) => {
    const id = await reviewed(box);
    box.cloneTopic();
    git(box, 'branch', '-m', box.github.pull.headBranch);
    git(box, 'remote', 'set-url', 'origin', 'https://git.vendor.invalid/acme/shop.git');
    expect((await box.cli(['findings'])).log).toMatch(/Nothing is known[^]*--pr, or set GH_HOST/);
    expect((await box.cli(['findings'], { env: { GH_HOST: 'git.vendor.invalid' } })).stdout).toContain(id);
  }),
);

test(
  'review --pr warns on a branch that lacks the pull request',
  inProcess(async (box) => {
    await reviewed(box);
    box.cloneTopic();
    git(box, 'reset', '-q', '--hard', 'HEAD~');
    expect((await box.cli(['review', '--pr', '1'])).log).toContain('Check that you are on its branch');
  }),
);

test(
  'a stacked pull request is reviewed against its own base',
  inProcess(async (box) => {
    box.open();
    box.origin.git('branch', 'parent', box.github.pull.head);
    box.push({ 'mine.js': 'mine();\n' });
    box.github.pull.baseBranch = 'parent';
    box.cloneTopic();
    const review = () => box.cli(['review', '--pr', '1', ...JSON_FORMAT]);
    expect(JSON.parse((await review()).stdout).files.map(({ path }) => path)).toEqual(['mine.js']);
    git(box, 'update-ref', '-d', 'refs/remotes/origin/parent');
    expect((await review()).log).toContain('goes into parent, which this clone lacks');
  }),
);
