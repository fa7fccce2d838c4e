import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, TOKEN } from '../harness/box.js';
import { commit, git, onBranch, proofmark, save } from '../harness/clone.js';
import { BASE, CHANGE } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';

const PATH = '.github/proofmark.yml';
const WORKFLOW = '.github/workflows/proofmark.yml';
const SHARED = 'acme/.github';

const read = (...parts) => readFileSync(join(...parts), 'utf8');
const withToken = ({ github }) => ({ GH_TOKEN: TOKEN, GITHUB_API_URL: `${github.url}/api/v3` });
const withoutToken = (box) => ({ ...withToken(box), GH_TOKEN: '' });

const inClone = (body) =>
  sandboxed((box, ...args) => {
    git(box, 'init', '-q', '-b', 'main');
    save(box, BASE);
    return body(box, ...args);
  });

describe('init', () => {
  const init = (box, ...args) =>
    box.node([join(ROOT, 'dist/cli.js'), 'init', ...args], { cwd: box.path('workspace/src') });

  test.each([
    [[], 'review.yml'],
    [['--required'], 'required-check.yml'],
  ])(
    'with %j it writes the example %s, at the root of the repository',
    inClone(async (box, args, example) => {
      const { code, stdout } = await init(box, ...args);
      expect(read(box.path('workspace', WORKFLOW))).toBe(read(ROOT, 'docs/examples', example));
      expect([code, stdout]).toEqual([0, expect.stringContaining('ANTHROPIC_API_KEY')]);
      expect(stdout.includes('require the status')).toBe(args.length > 0);
    }),
  );

  test(
    'with --no-proof it leaves the tests alone, and with broken settings it writes nothing',
    inClone(async (box) => {
      save(box, { 'package.json': '{ "scripts": { "test": "jest" } }', '.github/proofmark.yml': 'draft: true\n' });
      expect(await init(box)).toMatchObject({ code: 2, stderr: expect.stringContaining('line 1') });
      expect((await init(box, '--no-proof')).code).toBe(0);
      expect([WORKFLOW, '.github/proofmark.yml'].map((path) => read(box.path('workspace', path)))).toEqual([
        read(ROOT, 'docs/examples/review.yml'),
        'draft: true\n',
      ]);
    }),
  );

  test(
    'it names another workflow that would review the same pull requests',
    inClone(async (box) => {
      for (const name of ['review.yml', 'failed-runs.yml'])
        box.write(`workspace/.github/workflows/${name}`, read(ROOT, 'docs/examples', name).replaceAll('\n', '\r\n'));
      expect((await init(box)).stdout.match(/\S+(?= also runs Proofmark)/g)).toEqual(['.github/workflows/review.yml']);
    }),
  );

  test.each(['proofmark.yml', 'proofmark.yaml'])(
    'it writes nothing where there is a %s',
    inClone(async (box, name) => {
      const path = box.write(`workspace/.github/workflows/${name}`, 'ours');
      expect(await init(box)).toMatchObject({ code: 2, stderr: expect.stringContaining(`${name} exists already`) });
      expect([read(path), readdirSync(join(path, '..'))]).toEqual(['ours', [name]]);
    }),
  );
});

describe('config', () => {
  test(
    "it shows the working tree's settings, each with its source",
    inClone(async (box) => {
      box.github.otherRepositories[SHARED] = { [PATH]: 'passes: 2\nignore: dist/\nlocked: [passes]' };
      save(box, { [PATH]: `extends: ${SHARED}\npasses: 1\nignore: docs/\ndismissals: { need-reason: true }` });
      const config = (...args) => proofmark(box, ['config', ...args], { cwd: 'workspace/src', env: withToken(box) });
      expect(JSON.parse((await config('--format', 'json')).stdout)).toMatchObject({
        passes: { value: 2, source: SHARED },
        ignore: { value: ['dist/', 'docs/'], source: 'repository' },
        'dismissals.need-reason': { value: true, source: 'repository' },
        drafts: { value: false, source: 'default' },
      });
      const run = await config();
      expect(run.stdout).toMatch(/\| passes +\| acme\/\.github, locked +\| 2 /);
      expect(run.stdout).toMatch(/\| ignore +\| repository and acme\/\.github +\| \["dist\/","docs\/"\]/);
      expect(run).toMatchObject({ code: 0, calls: [], stderr: expect.stringMatching(/sets passes, .* has locked/) });
    }),
  );

  test.each([
    ['a broken file', '\npases: 2', [], /proofmark\.yml.*line 2: pases/],
    ['--extends without a token', '', ['--extends', SHARED], /Set GH_TOKEN/],
  ])(
    '%s is an error',
    inClone(async (box, _, settings, args, message) => {
      save(box, { [PATH]: settings });
      const run = await proofmark(box, ['config', ...args], { env: withoutToken(box) });
      expect(run).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
    }),
  );
});

test(
  'a clone sends nothing while it has no token to read the shared never-send list',
  inClone(async (box) => {
    box.github.otherRepositories[SHARED] = { [PATH]: 'never-send: vault/' };
    commit(box, { [PATH]: `extends: ${SHARED}` });
    git(box, 'checkout', '-qb', 'topic');
    commit(box, { ...CHANGE, 'vault/rates.js': 'canary();\n' });
    const review = (env) => proofmark(box, ['review', '--format', 'json'], { env });

    const seen = await review(withToken(box));
    expect(JSON.parse(seen.stdout).files).toContainEqual(
      expect.objectContaining({ path: 'vault/rates.js', reason: 'never-send' }),
    );
    expect(seen.prompt).toContain('src/coupons.js');
    expect(JSON.stringify(seen.calls)).not.toContain('canary');

    commit(box, { 'more.js': 'more();\n' });
    const blind = await review(withoutToken(box));
    expect(blind).toMatchObject({ code: 2, calls: [], log: expect.stringMatching(/Nothing was sent.*GH_TOKEN/) });
  }),
);

test(
  "a past commit is reviewed under the default branch's never-send list",
  inClone(async (box) => {
    commit(box, {});
    commit(box, { ...CHANGE, 'vault/rates.js': 'canary();\n' });
    commit(box, { [PATH]: 'never-send: vault/' });
    const run = await proofmark(box, ['review', '--commit', 'HEAD~1']);
    expect(run.prompt).toContain('src/coupons.js');
    expect(JSON.stringify(run.calls)).not.toContain('canary');
  }),
);

test(
  "staged work on an old branch obeys the default branch's list, the workflow's shared one and its own",
  inClone(async (box) => {
    box.github.otherRepositories[SHARED] = { [PATH]: 'never-send: shared/' };
    commit(box, {});
    git(box, 'branch', 'old');
    commit(box, { [PATH]: 'never-send: vault/', [WORKFLOW]: `with:\n  extends: ${SHARED} # ours\n` });
    git(box, 'checkout', '-q', 'old');
    const secrets = ['vault', 'shared', 'own'].map((folder) => [`${folder}/a.js`, `canary('${folder}');\n`]);
    save(box, { ...CHANGE, ...Object.fromEntries(secrets), [PATH]: 'never-send: own/' });
    git(box, 'add', '-A');
    const run = await proofmark(box, ['review', '--staged'], { env: withToken(box) });
    expect(run.prompt).toContain('src/coupons.js');
    expect(JSON.stringify(run.calls)).not.toContain('canary');
  }),
);

test(
  'the report names the release, and the model if this run used one',
  sandboxed(async (box) => {
    onBranch(box);
    const review = () => proofmark(box, ['review', '--model', 'claude-made-up-1', '--format', 'json']);
    const { version } = JSON.parse(read(ROOT, 'package.json'));
    expect(JSON.parse((await review()).stdout)).toMatchObject({
      model: 'claude-made-up-1',
      proofmark_version: version,
    });
    const again = await review();
    expect([again.calls, JSON.parse(again.stdout)]).toMatchObject([[], { model: null, proofmark_version: version }]);
  }),
);
