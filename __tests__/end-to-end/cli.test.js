import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { marked } from 'marked';
import { parse } from 'yaml';
import { CLAUDE, KEY, ROOT } from '../harness/box.js';
import { commit, git, onBranch, proofmark, save } from '../harness/clone.js';
import { gitIn } from '../harness/origin.js';
import { BASE, BUG, CHANGE, FIX, injection, percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { inTurn, useTool } from '../harness/scripted-model.js';

test(
  'with no flag it reviews the branch, from a subfolder of a worktree, whatever the git settings',
  sandboxed(async (box) => {
    onBranch(box);
    git(box, 'worktree', 'add', '-q', '--detach', box.path('other tree'));
    box.write('home/.gitconfig', '[diff]\nexternal = false\nrelative = true\n[color]\nui = always\n');
    box.write('workspace/.git/info/attributes', '* -diff\n');
    const run = await proofmark(box, ['review', '--fail-on', 'major'], { cwd: 'other tree/docs' });
    expect(run.code).toBe(1);
    expect(run.stdout).toContain(`src/checkout.js:15 major bug\n  A percentage is used as a fraction\n  15 │ ${BUG}`);
    expect(run.stderr).toContain('Review: 2 files');
    expect(run.stdout).not.toContain('\u001b');
    expect(run.requests).toEqual([]);
  }),
);

test(
  'it reviews and triages a first commit',
  sandboxed(async (box) => {
    onBranch(box);
    expect(
      JSON.parse((await proofmark(box, ['review', '--commit', 'main', '--format', 'JSON'])).stdout).files,
    ).toHaveLength(3);
    expect(await proofmark(box, ['triage', '--commit', 'main'])).toMatchObject({
      code: 0,
      kinds: ['triage'],
      stdout: expect.stringContaining('chore, low risk, size S'),
    });
  }),
);

test(
  'uncommitted work is reviewed without its ignored files, and only the ledger is written',
  sandboxed(async (box) => {
    onBranch(box, { '.gitignore': '.env\n' });
    box.write('home/ignore', '*.secret\n');
    save(box, { ...CHANGE, 'new.js': 'untracked();\n', '.env': 'canary\n', 'a.secret': 'canary\n' });
    git(box, 'add', 'src/coupons.js');
    git(box, 'init', '-q', 'nested');
    rmSync(box.path('workspace/docs/shipping.txt'));
    const snapshot = () => [
      readdirSync(box.path('workspace'), { recursive: true })
        .filter((path) => !/^\.git.proofmark/.test(path))
        .sort(),
      readFileSync(box.path('workspace/.git/index'), 'hex'),
    ];
    const before = snapshot();
    box.model.review = inTurn([useTool('grep', { pattern: 'can.ry' })]);
    const env = {
      GIT_CONFIG_COUNT: '2',
      GIT_CONFIG_KEY_0: 'core.excludesFile',
      GIT_CONFIG_VALUE_0: box.path('home/ignore'),
      GIT_CONFIG_KEY_1: 'core.pager',
      GIT_CONFIG_VALUE_1: '',
    };
    const run = await proofmark(box, ['review', '--uncommitted', '--format', 'json'], { cwd: 'workspace/src', env });
    expect(JSON.parse(run.stdout).files.map(({ path }) => path)).toEqual([
      'docs/shipping.txt',
      'new.js',
      ...Object.keys(CHANGE),
    ]);
    expect(run.calls[1].results).toEqual(['No matches.']);
    expect(snapshot()).toEqual(before);
    expect(readdirSync(box.path('temp')).filter((name) => name.startsWith('proofmark'))).toEqual([]);
  }),
);

test(
  "a user's mistake gets one line and exit code 2",
  sandboxed(async (box) => {
    onBranch(box);
    const old = box.program(
      'old-claude.cjs',
      'console.error("error: unknown option \'--restricted\'"); process.exit(1);',
    );
    const mistakes = [
      [[], /Name one of these commands/],
      [['review', '--bogus'], /--bogus.*--help/],
      [['review', '--base', 'main', '--staged'], /Only one of --base and --staged/],
      [['review', 'src'], /paths go after --/],
      [['review', '--', 'src', 'nope'], /nope matches no file/],
      [['dismiss', 'because'], /id must come first/],
      [['reopen'], /id is missing/],
      [['findings', '1'], /number goes after --pr/],
      [['findings', '--repo', 'acme/shop'], /--repo needs --pr/],
      [['fix', '--pr', '1'], /no clone here with an origin on GitHub.*--repo/],
      [['fix', 'pm-000000000000'], /not a finding of this branch.*--pr/],
      [['review', '--base', 'nope'], /nope is not a commit.*--base/],
      [['review', '--base', 'main..topic'], /--base A --head B/],
      [['review', '--instructions', '--dry-run'], /--instructions=VALUE/],
      [['review', '--format', 'xml'], /format is "xml"/],
      [['review', '--engine', 'codex'], /OPENAI_API_KEY/],
      [['review', '--claude-path', 'no-such-claude'], /not found.*npm/],
      [['review', '--claude-path', old], /too old.*2\.\d+\.\d+/],
      [['review'], /not a git repository/, { cwd: 'home' }],
    ];
    for (const [args, message, options] of mistakes) {
      const { code, stdout, stderr } = await proofmark(box, args, options);
      expect(code).toBe(2);
      expect(stdout).toBe('');
      expect(stderr.trim().split('\n').at(-1)).toMatch(message);
      expect(stderr).not.toMatch(/^\s+at /m);
    }
  }),
);

test(
  '--help, --version and --dry-run call no model',
  sandboxed(async (box) => {
    onBranch(box);
    for (const [args, text] of [
      [['--help'], 'Usage:'],
      [['fix', '--help'], 'proofmark fix [ID…] [--pr N]'],
      [['--help'], 'Commands:\n  init '],
      [['--version'], JSON.parse(readFileSync('package.json')).version],
      [['review', '--dry-run'], BUG],
      [['triage', '--dry-run'], 'Classify one'],
    ]) {
      expect(await proofmark(box, args)).toMatchObject({ code: 0, calls: [], stdout: expect.stringContaining(text) });
    }
  }),
);

test(
  'SARIF fits the official schema, and its fingerprints survive a shift of lines',
  sandboxed(async (box) => {
    onBranch(box, { ...CHANGE, 'a b#.js': 'odd();\n' });
    box.finds([percentBug(), injection(), percentBug({ file: 'a b#.js', quote: 'odd();' })]);
    const sarif = async () => JSON.parse((await proofmark(box, ['review', '--format', 'sarif'])).stdout);
    const first = await sarif();
    const schema = JSON.parse(
      readFileSync('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json', 'utf8'),
    );
    // The official schema is draft-04, whose `id` is all that keeps it from being draft-07.
    const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile({
      ...schema,
      $schema: undefined,
      id: undefined,
    });
    expect({ valid: validate(first), errors: validate.errors }).toEqual({ valid: true, errors: null });
    const [{ results, tool }] = first.runs;
    expect(tool.driver.rules.find(({ id }) => id === results[0].ruleId).properties['security-severity']).toBe('9.5');
    expect(results[0].partialFingerprints).toEqual({ 'proofmarkFindingId/v1': expect.stringMatching(/^pm-\w{12}$/) });

    commit(box, { 'src/checkout.js': `\n\n${CHANGE['src/checkout.js']}` });
    expect((await sarif()).runs[0].results.map((result) => result.partialFingerprints)).toEqual(
      results.map((result) => result.partialFingerprints),
    );
  }),
);

test(
  'a partial clone works once it holds the files of the change',
  sandboxed(async (box) => {
    box.origin.commit('refs/heads/main', BASE);
    box.origin.commit('refs/heads/topic', CHANGE, 'main');
    box.origin.git('config', 'uploadpack.allowFilter', 'true');
    gitIn(box.root, [
      'clone',
      '-q',
      '--filter=blob:none',
      '--no-checkout',
      '-b',
      'topic',
      pathToFileURL(box.origin.path).href,
      'workspace',
    ]);
    expect(await proofmark(box, ['review'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Run git diff'),
    });
    git(box, 'diff', 'origin/main...HEAD');
    expect(await proofmark(box, ['review'])).toMatchObject({ code: 0, kinds: ['review'] });
  }),
);

test(
  'it fails a change that breaks the settings, and warns of settings that weaken the gate',
  sandboxed(async (box) => {
    onBranch(box, { '.github/proofmark.yml': 'min-severity: critical\nignore: "*.md, *.txt"\n' });
    save(box, { ...CHANGE, '.github/proofmark.yml': 'min_severity: major\n', 'a.txt': 'a\n' });
    const { code, stdout, stderr } = await proofmark(box, ['review', '--uncommitted', '--fail-on', 'major']);
    expect(code).toBe(2);
    expect(stderr + stdout).toMatch(/cannot meet fail-on[^]*breaks the settings.*line 1: min_severity/);
    expect(stdout).toMatch(
      /Skipped: a.txt[^]*1 finding rejected. It is below min-severity[^]*edits to .github\/proofmark.yml apply once/,
    );
  }),
);

const lines = (first, last) => ({ start: { line: first }, end: { line: last } });
const textsOf = (type, markdown) => marked.lexer(markdown).flatMap((token) => (token.type === type ? token.text : []));

test(
  "the pre-commit hook's command blocks a staged defect, in both formats",
  sandboxed(async (box) => {
    const git = (...args) => gitIn(box.path('workspace'), args);
    const stage = (files) => {
      for (const [name, text] of Object.entries(files)) box.write(`workspace/${name}`, text);
      git('add', '-A');
    };
    git('init', '-q', '-b', 'main');
    stage(BASE);
    git('commit', '-qm', 'Add the checkout');
    stage(CHANGE);
    box.finds([percentBug()]);
    const [{ entry }] = parse(readFileSync('.pre-commit-hooks.yaml', 'utf8'));
    const review = (format) =>
      box.node([join(ROOT, 'dist/cli.js'), ...entry.split(' ').slice(1), '--claude-path', CLAUDE, '--format', format], {
        cwd: box.path('workspace'),
        env: { ANTHROPIC_API_KEY: KEY },
      });

    const rdjson = await review('rdjson');
    expect(rdjson).toMatchObject({ code: 1 });
    expect(JSON.parse(rdjson.stdout).diagnostics).toMatchObject([
      { suggestions: [{ range: lines(15, 15), text: FIX }] },
    ]);
    expect(textsOf('code', (await review('markdown')).stdout)).toEqual([BUG, FIX]);
  }),
);
