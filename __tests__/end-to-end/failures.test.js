import { existsSync, readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { releaseFor } from '../../src/engine/install.js';
import { CLAUDE } from '../harness/box.js';
import { percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { posixTest } from '../harness/setup.js';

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

test(
  'while GitHub stays down the job fails, and afterwards the review is posted once',
  sandboxed(async (box) => {
    box.open();
    box.finds([percentBug()]);
    box.github.faults.fail(/POST .*\/comments$/, { reply: { status: 500, json: { message: 'Server Error' } } });
    expect(await box.run()).toMatchObject({
      code: 1,
      status: 'failed',
      jobSummary: expect.stringContaining('A percentage'),
    });
    box.github.faults.clear();
    expect((await box.run()).code).toBe(0);
    expect(box.github.threads).toHaveLength(1);
    expect(box.github.comments).toHaveLength(1);
  }),
);

posixTest(
  'to install the CLI, npm runs once, away from the workspace and the secrets',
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

test(
  'a wrong GitHub token fails the job, and is named',
  sandboxed(async (box) => {
    box.open();
    expect(await box.run({ 'github-token': 'wrong' })).toMatchObject({
      code: 1,
      status: 'failed',
      errors: expect.stringMatching(/github-token.*Bad credentials/),
    });
  }),
);
