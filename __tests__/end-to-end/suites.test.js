// Proof in projects as they are, with real runners, a real build, a real Redis, and the workflow under act.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse, stringify } from 'yaml';
import { CLAUDE, KEY, ROOT, TOKEN } from '../harness/box.js';
import { testWithSandbox } from '../harness/bubblewrap.js';
import { git, proofmark, save } from '../harness/clone.js';
import { describeWith, PYTHON } from '../harness/programs.js';
import { percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { findings, offers } from '../harness/scripted-model.js';

const test = testWithSandbox();
const [WORKFLOW, SETTINGS] = ['.github/workflows/proofmark.yml', '.github/proofmark.yml'];
const [RIGHT, WRONG] = [
  'export const off = (sum, percent) => sum - (sum * percent) / 100;',
  'export const off = (sum, percent) => sum - sum * percent;',
];
const MENDED = WRONG.replace('percent;', 'percent * 0.01;');
const MONEY = 'packages/money/src/index.js';
const json = JSON.stringify;
const read = (box, path) => readFileSync(box.path('workspace', path), 'utf8');
const vitest = (percent, total) =>
  `import { expect, test } from 'vitest';\nimport { off } from 'money';\ntest('off', () => expect(off(200, ${percent})).toBe(${total}));\n`;
const nodeTest = (percent, total, first = '') =>
  `import assert from 'node:assert';\nimport { off } from './src/index.js';\n${first}assert.equal(off(200, ${percent}), ${total});\n`;

const MONEY_PACKAGE = {
  '.gitignore': 'node_modules\ndist\n',
  'package.json': json({ private: true, workspaces: ['packages/*'] }),
  'packages/money/package.json': json({
    name: 'money',
    type: 'module',
    main: 'dist/index.js',
    scripts: { build: 'mkdir -p dist && cp src/* dist', pretest: 'exit 1', test: 'node --test' },
  }),
  [MONEY]: `${RIGHT}\n`,
  'packages/money/off.test.js': nodeTest(0, 200),
};
const MONOREPO = {
  ...MONEY_PACKAGE,
  'packages/till/package.json': json({
    name: 'till',
    type: 'module',
    scripts: { test: 'vitest --coverage' },
    dependencies: { money: '*' },
  }),
  'packages/till/till.test.js': vitest(0, 200),
};

/** A pull request that brings the bug, with its base checked out, and a model that finds it and offers this test. */
function openWithBug(box, base, folder, testOf) {
  box.open({ base, change: { [MONEY]: `${WRONG}\n` } });
  git(box, 'clone', '-q', '--branch', 'main', box.origin.path, '.');
  box.finds([percentBug({ file: MONEY, line: 1, quote: WRONG, suggestion: null })]);
  const control = { path: `${folder}/control.test.js`, content: testOf(0, 200) };
  box.model.prove = () =>
    offers([{ path: `${folder}/ten.test.js`, content: testOf(10, 180) }], [{ file: MONEY, old: WRONG, new: MENDED }], {
      control,
    });
}

test(
  'a monorepo goes from init through doctor to a proven finding and its committed fix',
  sandboxed(async (box) => {
    openWithBug(box, MONOREPO, 'packages/till', vitest);
    // Stands in for an install: vitest is this project's own, and the workspace's package is linked.
    box.write('workspace/node_modules/.bin/keep', '');
    for (const [name, target] of Object.entries({
      money: '../packages/money',
      vitest: join(ROOT, 'node_modules/vitest'),
      '.bin/vitest': '../vitest/vitest.mjs',
    }))
      symlinkSync(target, box.path('workspace/node_modules', name));
    const lent = join(ROOT, 'node_modules');

    expect(
      (await box.node([join(ROOT, 'dist/cli.js'), 'init', '--fix'], { cwd: box.path('workspace') })).stdout,
    ).toContain('Added 2 suites');
    expect(await proofmark(box, ['doctor', '--test-paths', lent])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^ok .*node --test[^]*^ok .*vitest/m),
    });

    box.advanceBase({ [SETTINGS]: read(box, SETTINGS) }, { [MONEY]: `${WRONG}\n` });
    box.github.permissions.contents = 'write';
    const [{ id, proof }] = (await box.run({ 'test-paths': lent })).report.findings;
    expect(proof).toMatchObject({ outcome: 'proven', passes_with_fix: true, passes_on_base: true });

    box.model.review = () => findings([], { earlier: [{ id, status: 'fixed' }] });
    const fixed = await box.run({ 'test-paths': lent }, box.comment('maintainer', '/proofmark fix'));
    const { head } = box.github.pull;
    expect([box.origin.fileAt(head, MONEY), box.origin.fileAt(head, 'packages/till/ten.test.js')]).toEqual([
      `${MENDED}\n`,
      vitest(10, 180),
    ]);
    expect(fixed.report.findings).toMatchObject([{ state: 'fixed', proof_details: { passes_at: head } }]);
  }),
  300_000,
);

const NODE_TEST = { 'test-command': 'node --test {file}' };

test.each([
  ['1.9.0', 'untested'],
  ['1.10.0', 'proven'],
])(
  'with version %s installed of a package that the change raises to 1.10, a finding is %s',
  sandboxed(async (box, installed, outcome) => {
    const needing = (cents) => ({ 'packages/money/package.json': json({ type: 'module', dependencies: { cents } }) });
    openWithBug(box, { ...MONEY_PACKAGE, ...needing('^1.9.0') }, 'packages/money', nodeTest);
    box.push({ ...needing('^1.10'), 'examples/package.json': json({ dependencies: { cents: '^9' } }) });
    box.write('workspace/node_modules/cents/package.json', json({ version: installed }));
    const { report, kinds } = await box.run(NODE_TEST);
    expect([report.findings[0].proof.outcome, kinds.includes('prove')]).toEqual([outcome, outcome === 'proven']);
    expect(box.summary.body.includes('the change needs cents 1.10, and 1.9.0 is installed')).toBe(
      outcome === 'untested',
    );
  }),
);

describeWith('pytest')('a Python requirement that the change raises', () => {
  test(
    'is looked for after the setup, and only among the dependencies of the project itself',
    sandboxed(async (box) => {
      const suite = { setup: 'export PYTHONPATH=$PWD/site', command: `${PYTHON} -m pytest {file}` };
      const project =
        '[project]\ndependencies = ["cents>=2"]\n[project.optional-dependencies]\ndocs = ["pytest>=999"]\n';
      const base = { [SETTINGS]: json({ tests: [suite] }), 'test_off.py': 'def test_off(): pass\n' };
      box.open({ base, change: { 'pyproject.toml': project, 'off.py': 'off = 2\n' } });
      git(box, 'clone', '-q', '--branch', 'main', box.origin.path, '.');
      box.write('workspace/site/cents-1.5.dist-info/METADATA', 'Name: cents\nVersion: 1.5\n');
      expect((await box.run()).report.test_notes).toEqual([expect.stringContaining('needs cents 2, and 1.5 is')]);
      box.write('workspace/site/cents-1.5.dist-info/METADATA', 'Name: cents\nVersion: 2.0\n');
      box.push({ 'off.py': 'off = 3\n' });
      expect((await box.run()).report.test_notes).toEqual([]);
    }),
  );

  test.each([
    ['pytest>=999.1', ['the change needs pytest 999.1']],
    ['pytest>=2\nabsent==3\npytest>=999; python_version < "3"', []],
  ])(
    'to %j is checked against what is installed',
    sandboxed(async (box, requirements, notes) => {
      const base = {
        'requirements.txt': 'pytest>=1\n',
        'off.py': 'off = 1\n',
        'test_off.py': 'def test_off(): pass\n',
      };
      box.open({ base, change: { 'requirements.txt': `${requirements}\n`, 'off.py': 'off = 2\n' } });
      git(box, 'clone', '-q', '--branch', 'main', box.origin.path, '.');
      const { report } = await box.run({ 'test-command': `${PYTHON} -m pytest {file}` });
      expect(report.test_notes).toEqual(notes.map((note) => expect.stringContaining(note)));
    }),
  );
});

test(
  'a service whose absence the code swallows proves nothing',
  sandboxed(async (box) => {
    const isUp = "await fetch('http://127.0.0.1:8123').then(() => true, () => false)";
    const asksService = (percent, total) =>
      nodeTest(percent, total, `if (${percent} && off.toString().endsWith('percent')) ${isUp};\n`);
    openWithBug(box, MONEY_PACKAGE, 'packages/money', asksService);
    expect((await box.run(NODE_TEST)).report.findings[0].proof.outcome).toBe('untested');
    expect(box.github.threads[0].body).toContain('fails after a connection failed');
  }),
);

describeWith('redis')('a real Redis', () => {
  const asksRedis = (port) => (percent, total) =>
    nodeTest(
      percent,
      total,
      `import { execSync } from 'node:child_process';\nassert.equal(String(execSync('redis-cli -p ${port} ping')), 'PONG\\n');\n`,
    );
  const outcomeOf = async (box, inputs) => (await box.run(inputs)).report.findings[0].proof.outcome;
  const withSuite = (suite) => ({
    ...MONEY_PACKAGE,
    [SETTINGS]: json({ tests: [{ command: 'node --test {file}', ...suite }] }),
  });

  test(
    'is started by setup',
    sandboxed(async (box) => {
      const setup = 'redis-server --daemonize yes --dir /tmp\nuntil redis-cli ping; do sleep 0.1; done';
      openWithBug(box, withSuite({ setup }), 'packages/money', asksRedis(6379));
      expect(await outcomeOf(box)).toBe('proven');
    }),
  );

  test(
    'is out of reach, until test-ports lends it',
    sandboxed(async (box) => {
      const probe = createServer().listen(0, '127.0.0.1');
      await once(probe, 'listening');
      const { port } = probe.address();
      await once(probe.close(), 'close');
      const redis = spawn('redis-server', ['--port', port, '--bind', '127.0.0.1', '--save', ''], {
        cwd: box.path('temp'),
        stdio: 'ignore',
      });
      try {
        openWithBug(box, withSuite({}), 'packages/money', asksRedis(port));
        expect(await outcomeOf(box)).toBe('untested');
        expect(box.github.threads[0].body).toContain('lend it with test-ports');
        const again = await box.run({ 'test-ports': port }, box.comment('maintainer', '/proofmark prove'));
        expect(again.report.findings[0].proof.outcome).toBe('proven');
      } finally {
        redis.kill();
      }
    }),
  );
});

describeWith('act')('the workflow that init writes', () => {
  const composite = (inputs, run) =>
    stringify({
      name: 'stand-in',
      description: '',
      inputs: Object.fromEntries(inputs.map((name) => [name, {}])),
      runs: { using: 'composite', steps: [{ shell: 'sh', env: { REF: '${{ inputs.ref }}' }, run }] },
    });

  /** The steps that need the network get stand-ins, and the one that would change the machine does nothing. */
  async function prepare(box, files) {
    openWithBug(box, { ...MONEY_PACKAGE, ...files }, 'packages/money', nodeTest);
    await box.node([join(ROOT, 'dist/cli.js'), 'init', '--required'], { cwd: box.path('workspace') });
    box.advanceBase({ [SETTINGS]: read(box, SETTINGS) }, { [MONEY]: `${WRONG}\n` });
    box.github.permissions.statuses = 'write';
    const workflow = parse(read(box, WORKFLOW));
    const { steps } = workflow.jobs.review;
    steps[0].run = 'true';
    Object.assign(steps.at(-1).with, { 'claude-path': CLAUDE, triage: false });
    save(box, { [WORKFLOW]: stringify(workflow) });
    box.write(
      'checkout/action.yml',
      composite(
        ['ref', 'persist-credentials'],
        `git init -q && git fetch -q ${box.origin.path} "\${REF:-$DEFAULT_REF}" && git checkout -q FETCH_HEAD && echo "checked out $(git rev-parse HEAD)"`,
      ),
    );
    box.write('setup-node/action.yml', composite(['ref', 'node-version', 'package-manager-cache'], 'true'));
    for (const name of ['action.yml', 'package.json', 'dist'])
      cpSync(join(ROOT, name), box.path('proofmark', name), { recursive: true });
  }

  async function act(box, { event = 'pull_request', payload = box.pullPayload() } = {}) {
    const { GITHUB_SERVER_URL, GITHUB_API_URL, GITHUB_GRAPHQL_URL } = box.runnerVariables({}, event);
    const variables = {
      GITHUB_SERVER_URL,
      GITHUB_API_URL,
      GITHUB_GRAPHQL_URL,
      GITHUB_REPOSITORY: 'acme/shop',
      ANTHROPIC_BASE_URL: box.model.url,
      npm_config_offline: true,
      DEFAULT_REF: event === 'pull_request' ? 'refs/pull/1/head' : 'main',
    };
    const actions = {
      'OWNER/proofmark@v1': 'proofmark',
      'actions/checkout@v6': 'checkout',
      'actions/setup-node@v6': 'setup-node',
    };
    const args = [
      [
        event,
        '-W',
        WORKFLOW,
        '-e',
        box.write('event.json', json(payload)),
        '-a',
        'author',
        '-P',
        'ubuntu-latest=-self-hosted',
        '--no-skip-checkout',
      ],
      [
        '--no-cache-server',
        '--container-daemon-socket',
        '-',
        '--action-cache-path',
        box.path('cache'),
        '-s',
        `GITHUB_TOKEN=${TOKEN}`,
        '-s',
        `ANTHROPIC_API_KEY=${KEY}`,
      ],
      ...Object.entries(actions).map(([name, folder]) => ['--local-repository', `${name}=${box.path(folder)}`]),
      ...Object.entries(variables).map((variable) => ['--env', variable.join('=')]),
    ];
    const child = spawn('act', args.flat(), {
      cwd: box.path('workspace'),
      env: { ...box.machineVariables(), ACT_DISABLE_VERSION_CHECK: '1' },
    });
    return (await Promise.all([text(child.stdout), text(child.stderr)])).join('');
  }

  test(
    "proves a finding, and a comment's job gets the pull request's commit unless it is a fork's",
    sandboxed(async (box) => {
      await prepare(box);
      const log = await act(box);
      expect({ log, posted: box.posted }).toEqual({ log, posted: expect.stringContaining('**Proven.**') });
      expect(await act(box, box.comment('maintainer', '/proofmark help'))).toContain(
        `checked out ${box.github.pull.head}`,
      );
      box.github.pull.fork = true;
      expect(await act(box, box.comment('maintainer', '/proofmark help'))).toContain(
        `checked out ${box.origin.sha('main')}`,
      );
    }),
    300_000,
  );

  test(
    'keeps the review and its status when the install fails',
    sandboxed(async (box) => {
      await prepare(box, { 'package-lock.json': 'not JSON' });
      expect(await act(box)).toMatch(/Failure - Main npm ci/);
      expect([box.github.threads.length, box.github.statusOf('proofmark').state]).toEqual([1, 'failure']);
    }),
    300_000,
  );
});
