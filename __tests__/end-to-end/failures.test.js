import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { releaseFor } from '../../src/engine/install.js';
import { CLAUDE } from '../support/box.js';
import { percentBug } from '../support/sample.js';
import { sandboxed } from '../support/sandbox.js';
import { silence } from '../support/scripted-model.js';
import { posixTest } from '../support/setup.js';

describe('the job fails and names the cause', () => {
  const server = (docs) => ({ 'mcp-config': JSON.stringify({ mcpServers: { docs } }) });
  test.each([
    ['an invalid MCP entry', server({ type: 'http' }), undefined, /mcp_server_errors for docs.*mcp-config/],
    ['an MCP server that cannot start', server({ command: 'no-such-program' }), undefined, /docs did not connect/],
    [
      'no credit',
      {},
      { status: 400, message: 'Your credit balance is too low to access the Anthropic API.' },
      /credit.*anthropic-api-key/i,
    ],
    ['a missing CLI', { 'claude-path': './nowhere/claude' }, undefined, /not found.*claude-path/],
    ['a wrong GitHub token', { 'github-token': 'wrong' }, undefined, /github-token.*Bad credentials/],
  ])(
    '%s',
    sandboxed(async (box, _, inputs, scripted, cause) => {
      box.open();
      if (scripted) box.model.review = () => scripted;
      expect(await box.run(inputs)).toMatchObject({ code: 1, status: 'failed', errors: expect.stringMatching(cause) });
    }),
  );

  test.each([
    ['an answer that ajv rejects', { structured_output: { findings: 'none' } }, 0, /does not fit the schema/],
    ['is_error with exit 0', { is_error: true, result: 'Refused' }, 0, /Refused/],
    [
      'a good answer with a non-zero exit',
      { structured_output: { summary: '', findings: [], earlier: [] } },
      3,
      /code 3/,
    ],
  ])(
    '%s',
    sandboxed(async (box, _, result, code, cause) => {
      box.open();
      const path = box.program(
        'claude.cjs',
        `console.log(JSON.stringify(${JSON.stringify({ type: 'result', ...result })})); process.exitCode = ${code};`,
      );
      expect(await box.run({ 'claude-path': path })).toMatchObject({
        code: 1,
        status: 'failed',
        errors: expect.stringMatching(cause),
      });
    }),
  );
});

posixTest(
  'cancelling kills the CLI and leaves only the report',
  sandboxed(async (box) => {
    box.open();
    let action;
    box.model.review = () => (action.kill('SIGINT'), silence());
    const run = await box.run({ 'claude-path': box.recordedClaude() }, { onStart: (child) => (action = child) });
    expect(run).toMatchObject({ code: 1, errors: expect.stringContaining('cancelled') });
    expect(() => process.kill(box.launches[0].pid, 0)).toThrow();
    expect(readdirSync(box.path('temp')).filter((name) => name.startsWith('proofmark-work'))).toEqual([]);
  }),
);

test(
  'with a read-only token, findings reach the job summary and annotations',
  sandboxed(async (box) => {
    box.open();
    box.finds([percentBug()]);
    box.github.permissions.pulls = 'read';
    const run = await box.run();
    expect(run).toMatchObject({ code: 1, status: 'failed', errors: expect.stringContaining('pull-requests: write') });
    expect(run.warnings).toMatch(/file=src\/checkout.js,line=15.*A percentage/);
    expect(run.jobSummary).toContain('turns a total of 50 into -450');

    box.github.pull.author = 'dependabot[bot]';
    expect(await box.run()).toMatchObject({
      code: 0,
      status: 'findings',
      warnings: expect.stringContaining('pull-requests: write'),
    });
  }),
);

describe('installing the CLI', () => {
  test('each platform has its own package', () => {
    expect(releaseFor('claude', { platform: 'win32', arch: 'arm64' }).binary).toBe(
      '@anthropic-ai/claude-code-win32-arm64/claude.exe',
    );
    expect(releaseFor('claude', { platform: 'linux', arch: 'x64', musl: true }).spec).toMatch(
      /^@anthropic-ai\/claude-code-linux-x64-musl@\d/,
    );
    expect(() => releaseFor('claude', { platform: 'aix', arch: 'ppc64' })).toThrow(/claude-path/);
  });

  posixTest(
    'npm runs once, away from the workspace and the secrets',
    sandboxed(async (box) => {
      box.open();
      const { binary } = releaseFor('claude', process);
      box.program(
        'bin/npm',
        `const fs = require('fs');
      fs.appendFileSync(${JSON.stringify(box.path('npm.log'))}, JSON.stringify({ cwd: process.cwd(), env: process.env }));
      fs.mkdirSync(require('path').dirname('node_modules/${binary}'), { recursive: true });
      fs.symlinkSync(${JSON.stringify(CLAUDE)}, 'node_modules/${binary}');`,
      );
      const env = { PATH: box.path('bin') + delimiter + process.env.PATH };
      for (const name of ['first', 'second'])
        expect((await box.run({ 'claude-path': '', name }, { env })).status).toBe('clean');
      const call = JSON.parse(readFileSync(box.path('npm.log'), 'utf8'));
      expect(call.cwd).toContain(box.path('tools'));
      expect(existsSync(call.cwd)).toBe(false);
      expect(Object.keys(call.env).join()).not.toMatch(/INPUT_|GITHUB_/);
    }),
  );
});
