// The real sandbox. Each test's command is a shell script, and all that it looks for is made by the test itself.
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bubblewrap } from '../../../src/sandbox/bubblewrap.js';
import { neverSendOf } from '../../../src/settings/never-send.js';
import { TestRunner } from '../../../src/suites/test-runner.js';
import { boxed } from '../../harness/box.js';
import { testWithSandbox } from '../../harness/bubblewrap.js';
import { git, save } from '../../harness/clone.js';
import { hostIn, repositoryIn, viewOf } from '../../harness/setup.js';
import { suiteOf } from '../../../src/settings/test-options.js';

const test = testWithSandbox();

const BASE = { 'a.txt': 'base\n', 'old.txt': 'old\n', 'sample/.env.example': 'example\n' };
const CHANGE = {
  'a.txt': 'head\n',
  'old.txt': null,
  'new/b.txt': 'new\n',
  'run.sh': { mode: '100755', content: '#!/bin/sh\necho ran\n' },
  link: { mode: '120000', content: 'a.txt' },
};

/** A sandbox on a workspace with the base checked out. `run` takes the text of a test. */
async function runnerIn(
  box,
  { command = 'sh {file}', paths = [], variables = [], ports = [], suite, env, signal, extra = {}, neverSends } = {},
) {
  const commits = [
    box.origin.commit('refs/heads/main', { ...BASE, ...extra.base }),
    box.origin.commit('refs/heads/topic', { ...CHANGE, ...extra.change }, 'main'),
  ];
  git(box, 'clone', '-q', box.origin.path, '.');
  const repository = viewOf(await repositoryIn(box), commits[0], neverSends);
  const [base, head] = commits.map((commit) => repository.at(commit));
  const host = hostIn(box, { HOME: box.path('home'), ...env }, signal);
  const options = { command, paths, variables, ports };
  const bubblewrap = new Bubblewrap(options, box.path('workspace'), host);
  const runner = (timeoutSeconds = 60) =>
    new TestRunner(
      { suites: suite ? [suiteOf({ command, ...suite })] : [], options, timeoutSeconds, head, base },
      bubblewrap,
      host,
    );
  const run = (script, { tree, timeoutSeconds, ...more } = {}) =>
    runner(timeoutSeconds).run({
      files: new Map([['t.sh', Buffer.from(script)]]),
      test: 't.sh',
      onBase: tree === base,
      ...more,
    });
  return { repository, base, head, host, run, check: () => runner().obstacle() };
}

const passed = (...lines) => ({ result: 'passed', output: lines.join('\n') });
/** A script that prints those of the paths that exist. */
const existing = (...paths) => `for path in ${paths.join(' ')}; do [ ! -e "$path" ] || echo "$path"; done`;

/** The ids of the machine's processes that were started under this name. */
const processesNamed = (name) =>
  readdirSync('/proc').filter((id) => {
    try {
      return /^\d+$/.test(id) && readFileSync(`/proc/${id}/cmdline`, 'utf8').startsWith(`${name}\0`);
    } catch {
      return false;
    }
  });

async function until(holds) {
  while (!holds()) await sleep(20);
}

/** Runs `body` with this script in the place of bubblewrap, or with none on PATH. */
async function withBwrap(box, script, body) {
  const { PATH } = process.env;
  if (script) box.write('bin/bwrap', `#!/bin/sh\n${script}\n`, 0o755);
  process.env.PATH = script ? `${box.path('bin')}:${PATH}` : box.path('bin');
  try {
    await body();
  } finally {
    process.env.PATH = PATH;
  }
}

test(
  'a test sees the commit and the dependencies, whatever is checked out',
  boxed(async (box) => {
    const { run, base, check } = await runnerIn(box);
    save(box, { 'a.txt': 'edited\n', 'node_modules/dep.js': 'dependency\n', 'new/b.txt': 'not yet tracked\n' });
    await check();
    expect(await run(`pwd; cat a.txt link new/b.txt node_modules/dep.js; ./run.sh; ${existing('old.txt')}`)).toEqual(
      passed(box.path('workspace'), 'head', 'head', 'new', 'dependency', 'ran'),
    );
    expect(await run(`cat a.txt old.txt; ${existing('new/b.txt', 'run.sh')}`, { tree: base })).toEqual(
      passed('base', 'old'),
    );
  }),
);

test(
  'a test sees no .git, no untracked secrets and no other folder',
  boxed(async (box) => {
    const { run } = await runnerIn(box);
    const secrets = ['.env', 'web/.env.local', '.npmrc', 'web/.netrc', 'gha-creds-1.json', 'vendor/.git/config'];
    save(box, Object.fromEntries([...secrets, 'sample/.env.example'].map((path) => [path, 'made-up secret\n'])));
    const outside = ['home/.profile', 'temp/event.json', 'beside.txt'].map((path) => box.write(path, 'made up'));
    expect(await run(`${existing('.git', ...secrets, ...outside)}; cat sample/.env.example`)).toEqual(
      passed('example'),
    );
  }),
);

test(
  'a test sees no never-send file, tracked or not, and sees its neighbours',
  boxed(async (box) => {
    const filled = (text, ...paths) => Object.fromEntries(paths.map((path) => [path, `${text} ${path}\n`]));
    const tracked = ['vault/a', 'vault/deep/b', 'lib/same.pem', 'lib/edited.pem', 'lib/two wörds.PEM', 'mixed/a'];
    const extra = {
      base: { ...filled('MARKED', ...tracked, 'gone.pem', 'old.pem'), ...filled('open', 'lib/a.js', 'mixed/open') },
      change: {
        ...filled('MARKED anew', 'lib/edited.pem', 'new/added.pem'),
        ...{ 'gone.pem': null, 'old.pem': null, 'renamed.txt': 'MARKED old.pem\n' },
        shortcut: { mode: '120000', content: 'vault/a' },
      },
    };
    const neverSends = neverSendOf({ 'never-send': ['vault/', 'dumps/', '*.pem', 'mixed/', '!mixed/open'] });
    const { run, repository, base, head } = await runnerIn(box, { extra, neverSends });
    save(box, filled('MARKED', 'vault/untracked', 'lib/untracked.pem', 'lib/two\nlines.pem', 'dumps/deep/a'));
    save(box, filled('open', 'lib/untracked.js'));
    await repository.diff(base.sha, head.sha);
    const script = `grep -Rsl 'M[A]RKED' .; ${existing('vault', 'dumps', 'renamed.txt')}; cat lib/* mixed/*`;
    for (const tree of [head, base])
      expect(await run(script, { tree })).toEqual(passed('open lib/a.js', 'open lib/untracked.js', 'open mixed/open'));
  }),
);

test(
  'a test sees no copy that a build made of a never-send file',
  boxed(async (box) => {
    const rows = (word) => `${word}\n`.repeat(20);
    const neverSends = neverSendOf({ 'never-send': ['vault/'] });
    const { run } = await runnerIn(box, {
      neverSends,
      extra: { base: { 'vault/a.csv': rows('canary'), 'dist/sample': rows('sample') } },
    });
    save(box, { 'dist/b.csv': rows('canary'), 'dist/same-size.csv': rows('public'), 'vault/own': rows('sample') });
    expect(await run('ls dist')).toEqual(passed('same-size.csv', 'sample'));
  }),
);

test(
  'a test gets only harmless variables and those of test-env, and sees no other process',
  boxed(async (box) => {
    const env = { LENT: 'two words', DEPLOY_KEY: 'canary', TZ: 'UTC' };
    const { run, host } = await runnerIn(box, { env, variables: ['LENT', 'UNSET'] });
    expect(await run('echo "${#LENT} $LENT,$DEPLOY_KEY,$TZ,$CI,$HOME"')).toEqual(
      passed(`9 [secret],,UTC,true,${box.path('home')}`),
    );
    // Bubblewrap, the command's shell and the test's, of which the last two may be one.
    expect((await run('echo /proc/[0-9]*')).output.split(' ').length).toBeLessThanOrEqual(3);
    expect(host.warnings).toEqual(['test-env has UNSET, which is not set.']);
  }),
);

test(
  'a test reaches no port and no socket of the host',
  boxed(async (box) => {
    const { run } = await runnerIn(box, { command: 'node - < {file}' });
    const servers = [createServer().listen(0, '127.0.0.1'), createServer().listen(box.path('workspace', 's'))];
    try {
      await Promise.all(servers.map((server) => once(server, 'listening')));
      const connect = (address) =>
        run(`require('net').connect(${address}, () => process.exit(1)).on('error', ({ code }) => console.log(code))`);
      expect(await connect(`${servers[0].address().port}, '127.0.0.1'`)).toMatchObject(passed('ECONNREFUSED'));
      expect(await connect("'s'")).toMatchObject(passed('ECONNREFUSED'));
    } finally {
      for (const server of servers) server.close();
    }
  }),
);

test(
  'what a test writes reaches neither the machine nor the next test',
  boxed(async (box) => {
    const { run } = await runnerIn(box, { paths: ['~/cache'] });
    const cached = box.write('home/cache/module', 'cached\n');
    const made = ['made', '~/made', '~/cache/made', '/tmp/made'];
    expect(await run(`set -e; touch ${made.join(' ')}; echo changed > ~/cache/module; rm sample/.env.example`)).toEqual(
      passed(),
    );
    expect(await run(`${existing(...made)}; cat ~/cache/module sample/.env.example`)).toEqual(
      passed('cached', 'example'),
    );
    expect([git(box, 'status', '--porcelain'), readFileSync(cached, 'utf8')]).toEqual(['', 'cached\n']);
    expect(['home/made', 'home/cache/made'].filter((path) => existsSync(box.path(path)))).toEqual([]);
    expect(readdirSync(box.path('temp')).filter((name) => name.startsWith('test-'))).toEqual([]);
  }),
);

test(
  'the exit code tells a failure from a command that did not start',
  boxed(async (box) => {
    const { run } = await runnerIn(box);
    expect(await run(String.raw`printf '\033[31mwrong\033[0m' >&2; exit 1`)).toEqual({
      result: 'failed',
      output: 'wrong',
    });
    expect(await run('no-such-runner')).toEqual({
      result: 'not started',
      output: expect.stringContaining('not found'),
      lack: expect.stringContaining('A program'),
    });
  }),
);

test(
  'a timeout is a failure',
  boxed(async (box) => {
    const { run } = await runnerIn(box);
    expect(await run('sleep 600', { timeoutSeconds: 3 })).toEqual({
      result: 'failed',
      timedOut: true,
      output: 'Stopped after 3 seconds.',
    });
  }),
);

test(
  'only the ends of a long output are kept, and the test runs on',
  boxed(async (box) => {
    const { run } = await runnerIn(box);
    const { result, output } = await run('echo first; yes | head -c 20000000; echo last');
    expect([result, output]).toEqual(['passed', expect.stringMatching(/^first\n[y\n]+\[…\][y\n]+last$/)]);
    expect(output.length).toBeLessThan(200_100);
  }),
);

test(
  'cancelling ends a test with its detached children',
  boxed(async (box) => {
    const controller = new AbortController();
    const { run } = await runnerIn(box, { signal: controller.signal });
    const name = box.path('workspace', 'child');
    const running = run(`setsid bash -c 'exec -a ${name} sleep 600' > /dev/null 2>&1 & sleep 600`);
    let ended;
    running.then((result) => (ended = result));
    await until(() => ended || processesNamed(name).length > 0);
    controller.abort(new Error('Cancelled.'));
    expect(ended).toBeUndefined();
    expect(await running).toEqual({ result: 'not run', output: 'Cancelled.' });
    await until(() => processesNamed(name).length === 0);
  }),
);

test.each([
  ['fails', 'echo "bwrap: no permission" >&2; exit 1', /did not start.*It said: bwrap: no permission/],
  ['is missing', undefined, /bwrap is not on PATH\. Install it/],
])(
  'if bubblewrap %s, a test is not run and the check names the fix',
  boxed(async (box, _, script, message) => {
    const { run, check } = await runnerIn(box);
    await withBwrap(box, script, async () => {
      expect(await run('exit 1')).toEqual({ result: 'not run', output: expect.stringContaining('bwrap') });
      await expect(check()).rejects.toThrow(message);
    });
  }),
);

test.each([
  ['test-command starts with no-such-runner', { command: 'no-such-runner {file}' }],
  ["test-paths has ~, which would show the job's secrets", { paths: ['~'] }],
])(
  'the check says: %s',
  boxed(async (box, message, options) => {
    await expect((await runnerIn(box, options)).check()).rejects.toThrow(message);
  }),
);

test(
  'the check asks for a checkout',
  boxed(async (box) => {
    const { check } = await runnerIn(box);
    rmSync(box.path('workspace', '.git'), { recursive: true });
    await expect(check()).rejects.toThrow('Add actions/checkout before this step');
  }),
);

test(
  'the credentials beside a program on PATH are hidden, and its libraries are not',
  boxed(async (box) => {
    const files = {
      'tools/bin/.env': 'canary',
      'tools/bin/.git/config': 'canary',
      'tools/lib/cacert.pem': 'roots\n',
      'tools/notes': 'canary',
    };
    for (const [path, text] of Object.entries(files)) box.write(path, text);
    const { run } = await runnerIn(box, { env: { PATH: `${box.path('tools/bin')}:/usr/bin:/bin` } });
    expect(await run(`grep -rls canary ${box.path('tools')}; cat ${box.path('tools/lib/cacert.pem')}`)).toEqual(
      passed('roots'),
    );
  }),
);

test(
  "installed packages stay whole, but for a copy of the project's own never-send file",
  boxed(async (box) => {
    const neverSends = neverSendOf({ 'never-send': ['*.pem'] });
    const { run } = await runnerIn(box, { neverSends, extra: { base: { 'own.pem': 'canary\n' } } });
    save(box, {
      'node_modules/a/roots.pem': 'roots\n',
      'node_modules/a/.env.defaults': 'defaults\n',
      'node_modules/self/own.pem': 'canary\n',
      '.env/pyvenv.cfg': 'venv\n',
      'values.txt': 'canary\n',
    });
    symlinkSync('values.txt', box.path('workspace', 'prod.env'));
    expect(
      await run(`grep -rls 'c[a]nary' .; cat node_modules/a/roots.pem node_modules/a/.env.defaults .env/pyvenv.cfg`),
    ).toEqual(passed('roots', 'defaults', 'venv'));
  }),
);

test(
  "Go's and Cargo's caches are lent, and the credentials beside them are not",
  boxed(async (box) => {
    const paths = ['go/pkg/mod/a', '.cargo/registry/b', '.cargo/credentials.toml'].map((path) =>
      box.write(`home/${path}`, ''),
    );
    expect(await (await runnerIn(box)).run(existing(...paths))).toEqual(passed(paths[0], paths[1]));
  }),
);

test(
  'a program that is linked into a folder of PATH finds its package',
  boxed(async (box) => {
    box.write(
      'home/setup/node_modules/tool/cli.sh',
      '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../other/data"\n',
      0o755,
    );
    box.write('home/setup/node_modules/other/data', 'found\n');
    box.write('home/setup/node_modules/.bin/keep', '');
    symlinkSync('../tool/cli.sh', box.path('home/setup/node_modules/.bin/tool'));
    const { run } = await runnerIn(box, { env: { PATH: `${box.path('home/setup/node_modules/.bin')}:/usr/bin:/bin` } });
    expect(await run('tool')).toEqual(passed('found'));
  }),
);

test(
  'a test is bounded in processes and memory, and is the first to be killed',
  boxed(async (box) => {
    const { run } = await runnerIn(box);
    expect(
      await run("cat /proc/self/oom_score_adj; awk '/Max (data|processes)/ { print $(NF - 1) }' /proc/self/limits"),
    ).toEqual(passed('1000', '4294967296', '2048'));
  }),
);

test(
  'a build runs once for each tree, and what it deletes and writes is there for every test',
  boxed(async (box) => {
    const build = 'rm -r out; mkdir out; cp a.txt out/; date +%s%N > out/stamp';
    const { run, base } = await runnerIn(box, { suite: { build } });
    save(box, { 'out/stale': 'stale\n' });
    const script = 'ls out | xargs; cat out/a.txt out/stamp; echo spoilt > out/a.txt';
    const edited = (text) => ({ edits: new Map([['a.txt', Buffer.from(`${text}\n`)]]) });
    const runs = await Promise.all(
      [{}, { tree: base }, ...['one', 'two', 'three'].map(edited)].map((job) => run(script, job)),
    );
    expect(runs.map(({ output }) => output.split('\n').slice(0, 2).join())).toEqual(
      ['head', 'base', 'one', 'two', 'three'].map((text) => `a.txt stamp,${text}`),
    );
    expect(await run(script)).toEqual(runs[0]);
    expect(readdirSync(box.path('workspace/out'))).toEqual(['stale']);
  }),
);

test.each([
  [{ build: 'echo first; false\necho never' }, { result: 'build failed', output: 'first' }],
  [{ setup: 'echo first; false\necho never' }, { result: 'setup failed', output: 'first' }],
  [{ setup: 'echo first; exit 0' }, { result: 'setup failed', output: 'first' }],
  [{ setup: 'false && true' }, { result: 'setup failed', output: '' }],
  [{ setup: 'echo noise; export MODE=test; cd /', cwd: 'new' }, passed('test', 'b.txt')],
  [{ cwd: 'absent' }, { result: 'not started', output: expect.stringContaining('absent') }],
])(
  'the suite %j gives %j',
  boxed(async (box, suite, expected) => {
    expect(await (await runnerIn(box, { suite })).run('echo $MODE; ls')).toEqual(expected);
  }),
);

test(
  'a port of test-ports is reached, in both directions and to the end',
  boxed(async (box) => {
    const server = createServer({ allowHalfOpen: true }, (socket) => socket.pipe(socket)).listen(0, '127.0.0.1');
    try {
      await once(server, 'listening');
      const { port } = server.address();
      const { run } = await runnerIn(box, { command: 'node - < {file}', ports: [port] });
      expect(
        await run(
          `require('net').connect(${port}, 'localhost').end('echo').pipe(process.stdout); process.exitCode = 3`,
        ),
      ).toEqual({ result: 'failed', output: 'echo' });
    } finally {
      server.close();
    }
  }),
);
