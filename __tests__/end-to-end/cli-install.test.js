import { execSync } from 'node:child_process';
import { dirname } from 'node:path';
import { CLAUDE, ROOT } from '../harness/box.js';
import { onBranch, proofmark } from '../harness/clone.js';
import { BARE_ENV } from '../harness/origin.js';
import { sandboxed } from '../harness/sandbox.js';
import { posixTest } from '../harness/setup.js';

posixTest(
  "with no key it uses the person's own login",
  sandboxed(async (box) => {
    onBranch(box);
    const env = { ANTHROPIC_API_KEY: '', CLAUDE_CONFIG_DIR: box.path('home/claude') };
    expect(await proofmark(box, ['review'], { env })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('claude auth login'),
    });
    const claudeAiOauth = { accessToken: 'made-up-login', expiresAt: Date.now() + 36e5, scopes: ['user:inference'] };
    box.write('home/claude/.credentials.json', JSON.stringify({ claudeAiOauth }), 0o600);
    box.write('home/claude/CLAUDE.md', 'canary');
    const run = await proofmark(box, ['review'], { env });
    expect(run.code).toBe(0);
    expect(run.calls[0].headers.authorization).toBe('Bearer made-up-login');
    expect(run.prompt).not.toContain('canary');
  }),
);

test(
  'the packed command reviews with nothing else installed',
  sandboxed(async (box) => {
    onBranch(box);
    const npm = (command, cwd) =>
      execSync(`npm ${command} --offline --silent`, { cwd, env: { ...BARE_ENV, HOME: box.path('home') } })
        .toString()
        .trim();
    const tarball = npm(`pack --pack-destination "${box.root}"`, ROOT);
    npm(`install "${box.path(tarball)}"`, dirname(box.write('installed/package.json', '{}')));
    const run = await proofmark(box, ['review'], { bin: box.path('installed/node_modules/proofmark/dist/cli.js') });
    expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining('src/checkout.js:15') });
  }),
);

posixTest(
  'a shim that needs HOME works, and a closed stderr is no failure',
  sandboxed(async (box) => {
    onBranch(box);
    box.write('home/real-claude', `#!/bin/sh\nexec '${CLAUDE}' "$@"`, 0o755);
    const shim = box.write('shim', '#!/bin/sh\nexec "$HOME/real-claude" "$@"', 0o755);
    const onStart = ({ stderr }) => stderr.push(null) || setImmediate(() => stderr.destroy());
    expect(await proofmark(box, ['review', '--claude-path', shim], { onStart })).toMatchObject({
      code: 0,
      kinds: ['review'],
    });
  }),
);
