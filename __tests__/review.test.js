import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import { TOKEN } from './support/github-stand-in.js';
import { gitIn } from './support/origin.js';
import { BASE, BUG, BUG_LINE, CHANGE, constants, FIX, injection, percentBug } from './support/sample.js';
import { KEY } from './support/sandbox.js';
import { findings, inTurn, useTool } from './support/scripted-model.js';
import { posixTest, sandboxed } from './support/setup.js';

test(
  'findings become one review, a summary, outputs and a report',
  sandboxed(async (box) => {
    box.open({ body: 'Coupons are new.' });
    box.finds([percentBug(), injection()]);
    const run = await box.run();

    expect(run).toMatchObject({
      code: 0,
      outputs: { status: 'findings', 'findings-count': '2', 'blocking-count': '0', 'cost-usd': '0.006' },
    });
    expect(box.github.reviews).toHaveLength(1);
    expect(box.github.threads.map(({ path, line }) => [path, line])).toEqual([
      ['src/coupons.js', 5],
      ['src/checkout.js', BUG_LINE],
    ]);
    expect(box.github.threads[1].body).toContain(`\`\`\`suggestion\n${FIX}\n\`\`\``);
    for (const text of [box.summary.body, run.jobSummary]) expect(text).toContain('A percentage is used as a fraction');
    for (const text of ['Apply coupons', 'Coupons are new.', `${BUG_LINE} +${BUG}`]) expect(run.prompt).toContain(text);
    expect(run.requests.length).toBeLessThanOrEqual(8);
    expect(run.writes).toHaveLength(2);

    const ajv = new Ajv({ allowUnionTypes: true });
    for (const name of readdirSync('schemas')) ajv.addSchema(JSON.parse(readFileSync(`schemas/${name}`)), name);
    ajv.validate('report.schema.json', run.report);
    expect(ajv.errors).toBeNull();
  }),
);

test(
  'a clean PR gets the summary only',
  sandboxed(async (box) => {
    box.open();
    expect(await box.run()).toMatchObject({ code: 0, status: 'clean' });
    expect(box.github.reviews).toHaveLength(0);
    expect(box.github.comments).toHaveLength(1);
  }),
);

test(
  'the CLI runs bare in an empty directory, and inherits nothing',
  sandboxed(async (box) => {
    box.open();
    const run = await box.run(
      { 'claude-path': box.recordedClaude(), model: 'sonnet', effort: 'High', 'max-budget-usd': 0.5 },
      { env: { DEPLOY_KEY: 'canary', HTTP_PROXY: box.github.url } },
    );
    const [{ args, env, files }] = box.launches;
    expect(args.join(' ')).toMatch(/^--bare -p --restricted .*--max-budget-usd 0.5 .*--model sonnet --effort high/);
    expect(files).toEqual([]);
    expect(JSON.stringify([args, env])).not.toMatch(new RegExp(`canary|${TOKEN}|INPUT_|GITHUB_`));
    expect(run.calls[0]).toMatchObject({ headers: { 'x-api-key': KEY }, body: { max_tokens: 8000 } });
  }),
);

test(
  'only what the PR changed is reviewed after the base has moved on',
  sandboxed(async (box) => {
    box.open();
    box.advanceBase({ 'later.js': 'addedToMain();\n' });
    expect((await box.run()).report.files.map(({ path }) => path)).toEqual(Object.keys(CHANGE));
  }),
);

test(
  "neither the PR's attributes nor the runner's git settings hide a change",
  sandboxed(async (box) => {
    box.open({ change: { ...CHANGE, '.gitattributes': '* -diff linguist-generated\n' } });
    box.write('home/.gitconfig', '[diff]\nexternal = false\nnoprefix = true\n[url "nowhere:"]\ninsteadOf = http://\n');
    box.write('home/.config/git/attributes', '* binary\n');
    const run = await box.run({}, { env: { GIT_DIFF_OPTS: '--unified=0', GIT_DIR: box.path('nowhere') } });
    expect(run.prompt).toContain(`14    if (!coupon) return total;\n15 -  return total;\n15 +${BUG}`);
  }),
);

test.each([[[]], [['--filter=blob:none', '--no-checkout']]])(
  'a checkout made with %j is left as it was',
  sandboxed(async (box, flags) => {
    box.open();
    box.origin.git('config', 'uploadpack.allowFilter', 'true');
    gitIn(box.root, ['clone', '-q', '--depth=1', ...flags, pathToFileURL(box.origin.path).href, 'workspace']);
    const listing = () => readdirSync(box.path('workspace'), { recursive: true }).sort();
    const before = listing();
    box.model.review = inTurn([useTool('read_file', { path: 'docs/shipping.txt' })]);
    const run = await box.run();
    expect(run.status).toBe('clean');
    expect(run.calls[1].results).toEqual(['1\tParcels leave on Mondays.']);
    expect(listing()).toEqual(before);
  }),
);

test(
  'comments land on renamed, deleted, CRLF and oddly named files',
  sandboxed(async (box) => {
    const odd = 'dir with space/"ü" b/[x].js';
    box.open({
      base: { 'old.js': constants('A', 20), 'gone.js': 'guard();\n', 'dos.js': 'one();\r\n' },
      change: {
        'old.js': null,
        'new.js': `${constants('A', 20)}moved();\n`,
        'gone.js': null,
        'dos.js': 'one();\r\ntwo();\r\n',
        [odd]: 'odd();',
      },
    });
    const at = (file, quote, side = 'new') => percentBug({ file, quote, side, line: 1, suggestion: null });
    box.finds([
      at('old.js', 'moved();'),
      at('gone.js', 'guard();', 'old'),
      at('b/dos.js', 'two();'),
      at(odd, 'odd();'),
    ]);
    await box.run();
    expect(box.github.threads.map(({ path, line, side }) => `${path}:${line} ${side}`)).toEqual([
      `${odd}:1 RIGHT`,
      'dos.js:2 RIGHT',
      'gone.js:1 LEFT',
      'new.js:21 RIGHT',
    ]);
  }),
);

test(
  'what cannot be inline is in the summary, and what is not real is counted',
  sandboxed(async (box) => {
    box.open({ change: { ...CHANGE, 'many.js': constants('N', 25) } });
    const many = Array.from({ length: 25 }, (_, i) =>
      percentBug({
        file: 'many.js',
        line: i + 1,
        quote: `export const N_${i} = ${i};`,
        summary: `Problem ${i}.`,
        severity: i === 24 ? 'critical' : 'minor',
      }),
    );
    const outside = percentBug({
      line: 4,
      quote: 'let sum = 0;',
      summary: 'Far from the diff',
      detail: 'The whole story.',
    });
    box.finds([...many, outside, percentBug({ quote: 'invented();' })]);
    const run = await box.run();

    expect(box.github.threads).toHaveLength(20);
    expect(box.github.threads[0].line).toBe(25);
    expect(run.outputs['findings-count']).toBe('26');
    for (const { summary } of many) expect(box.summary.body).toContain(summary);
    for (const text of [`/blob/${box.github.pull.head}/src/checkout.js#L4`, 'The whole story.', '1 finding rejected'])
      expect(box.summary.body).toContain(text);
    expect(run.report.findings.at(-1)).toMatchObject({
      state: 'rejected',
      reason: 'The quoted code was not found in the file.',
    });
  }),
);

test(
  'fail-on fails the job after posting',
  sandboxed(async (box) => {
    box.open();
    box.finds([percentBug(), injection()]);
    expect(await box.run({ 'fail-on': 'Critical' })).toMatchObject({
      code: 1,
      outputs: { status: 'findings', 'blocking-count': '1' },
    });
    expect(box.github.threads).toHaveLength(2);
  }),
);

test(
  'a dry run shows the prompt, and text in it cannot command the runner',
  sandboxed(async (box) => {
    box.open({ title: '::error::title', body: 'a\r::add-mask::x\n  ::stop-commands::y ##[error]z' });
    const run = await box.run({ 'dry-run': 'TRUE', 'anthropic-api-key': '' });
    expect(run).toMatchObject({ code: 0, status: 'skipped', calls: [], writes: [] });
    expect(run.log).toMatch(/--bare[^]*coupon\.percent/);
    expect(run.log).not.toMatch(/^\s*::(?!group|endgroup)|##\[/m);
  }),
);

test(
  'allowed-tools decides what the model is offered',
  sandboxed(async (box) => {
    box.open();
    const offered = async (list) => (await box.run({ 'allowed-tools': list, name: list })).calls[0].tools.sort();
    expect(await offered('none')).toEqual(['StructuredOutput']);
    expect(await offered('grep\r\n')).toEqual(['StructuredOutput', 'mcp__repo__grep']);
    box.model.review = inTurn([useTool('glob', { pattern: '*' })]);
    expect((await box.run({ 'allowed-tools': 'Read' })).warnings).toContain('denied calls of mcp__repo__glob');
  }),
);

posixTest(
  'a Bash rule runs in the workspace with a warning, and other commands are denied',
  sandboxed(async (box) => {
    box.open();
    box.write('workspace/check.js', 'console.log("ran here")');
    box.model.review = inTurn([
      { tool: 'Bash', input: { command: 'node check.js' } },
      { tool: 'Bash', input: { command: 'touch x' } },
    ]);
    const run = await box.run({ 'allowed-tools': 'Read, Bash(node *)' });
    expect(run.calls.at(-1).results[0]).toContain('ran here');
    expect(run.warnings).toMatch(/Bash rule[^]*denied calls of Bash/);

    box.github.pull.fork = true;
    expect(await box.run({ 'allowed-tools': 'Bash(node *)' })).toMatchObject({
      status: 'failed',
      calls: [],
      errors: expect.stringMatching(/fork/),
    });
  }),
);

test(
  'mcp-config comes from the base branch, and its server gets its variables but not the key',
  sandboxed(async (box) => {
    const config = (note) =>
      JSON.stringify({
        mcpServers: {
          docs: {
            command: process.execPath,
            args: [`${process.cwd()}/__tests__/support/docs-server.js`],
            env: { NOTE: note },
          },
        },
      });
    box.open({
      base: { ...BASE, 'mcp.json': `\ufeff${config('${DOCS_NOTE}')}` },
      change: { ...CHANGE, 'mcp.json': config('from the PR') },
    });
    box.model.review = inTurn([{ tool: 'mcp__docs__note', input: {} }], findings());
    const inputs = { 'mcp-config': './mcp.json', 'allowed-tools': 'mcp__docs__*' };
    expect((await box.run(inputs)).errors).toMatch(/DOCS_NOTE.*not set/);
    expect(
      (await box.run({ ...inputs, 'allowed-tools': 'mcp__docs__other' }, { env: { DOCS_NOTE: 'x' } })).errors,
    ).toMatch(/does not offer mcp__docs__other/);
    const run = await box.run(inputs, { env: { DOCS_NOTE: 'from env' } });
    expect(run.calls.at(-1).results).toEqual(['from env; key: none']);
  }),
);
