import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import { KEY, TOKEN } from '../harness/box.js';
import { gitIn } from '../harness/origin.js';
import { BUG, BUG_LINE, CHANGE, FIX, injection, percentBug } from '../harness/sample.js';
import { sandboxed } from '../harness/sandbox.js';
import { inTurn, useTool } from '../harness/scripted-model.js';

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
    expect(run.requests.length).toBeLessThanOrEqual(9);
    expect(run.writes).toHaveLength(2);

    const { version } = JSON.parse(readFileSync('package.json'));
    expect(run.report).toMatchObject({ model: run.calls[0].body.model, proofmark_version: version });
    const ajv = new Ajv({ allowUnionTypes: true });
    for (const name of readdirSync('schemas')) ajv.addSchema(JSON.parse(readFileSync(`schemas/${name}`)), name);
    ajv.validate('report.schema.json', run.report);
    expect(ajv.errors).toBeNull();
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
