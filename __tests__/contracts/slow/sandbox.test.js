// The real sandbox. Each test's command is a shell script, and all that it looks for is made by the test itself.
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bubblewrap } from '../../../src/sandbox/bubblewrap.js';
import { neverSendOf } from '../../../src/settings/never-send.js';
import { TestRunner } from '../../../src/suites/test-runner.js';
import { boxed } from '../../harness/box.js';
import { testWithSandbox } from '../../harness/bubblewrap.js';
import { git, save } from '../../harness/clone.js';
import { hostIn, repositoryIn, viewOf } from '../../harness/setup.js';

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
  { command = 'sh {file}', paths = [], variables = [], env, signal, extra = {}, neverSends } = {},
) {
  const commits = [
    box.origin.commit('refs/heads/main', { ...BASE, ...extra.base }),
    box.origin.commit('refs/heads/topic', { ...CHANGE, ...extra.change }, 'main'),
  ];
  git(box, 'clone', '-q', box.origin.path, '.');
  const repository = viewOf(await repositoryIn(box), commits[0], neverSends);
  const [base, head] = commits.map((commit) => repository.at(commit));
  const host = hostIn(box, { HOME: box.path('home'), ...env }, signal);
  const sandbox = new TestRunner(
    { command, variables },
    new Bubblewrap({ command, paths, variables }, box.path('workspace'), host),
    host,
  );
  const run = (script, more) =>
    sandbox.run({
      tree: head,
      head,
      files: new Map([['t.sh', Buffer.from(script)]]),
      test: 't.sh',
      timeoutSeconds: 60,
      ...more,
    });
  return { repository, base, head, host, run, check: () => sandbox.check(head) };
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
      expect(await connect(`${servers[0].address().port}, '127.0.0.1'`)).toEqual(passed('ECONNREFUSED'));
      expect(await connect("'s'")).toEqual(passed('ECONNREFUSED'));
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
    expect(await run('no-such-runner')).toEqual({ result: 'not run', output: expect.stringContaining('not found') });
  }),
);

test(
  'a timeout is a failure',
  boxed(async (box) => {
    const { run } = await runnerIn(box);
    expect(await run('sleep 600', { timeoutSeconds: 3 })).toEqual({
      result: 'failed',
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
    expect(output.length).toBeLessThan(12_100);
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
