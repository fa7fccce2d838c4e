// Runs the built action and the real Claude CLI on a sample pull request, against a GitHub stand-in.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { sandboxWorks } from '../__tests__/harness/bubblewrap.js';
import { git } from '../__tests__/harness/clone.js';
import { injection, percentBug } from '../__tests__/harness/sample.js';
import { Sandbox } from '../__tests__/harness/sandbox.js';
import { classified, findings, fixes, inTurn, replies, useTool } from '../__tests__/harness/scripted-model.js';
import { demoPage } from './demo-page.js';
import { INJECTION_EDIT, NO_PROOF, PERCENT_PROOF, PROJECT, TEST_COMMAND, PROBE } from './demo-project.js';

const CHECK = 'proofmark';

const { values: flags } = parseArgs({ options: { live: { type: 'boolean' }, html: { type: 'string' } } });
const key = flags.live ? process.env.ANTHROPIC_API_KEY : undefined;
if (flags.live && !key) {
  console.error(
    '--live calls a real model. Set ANTHROPIC_API_KEY first; the budget is $1 each for the review, an answer and the fix.',
  );
  process.exit(2);
}

const show = (title, text) =>
  console.log(
    `\n━━ ${title}\n\n${text
      .replace(/<!--.*?-->|<\/?(sub|details|summary)>/g, '')
      .replace(/\]\(http[^)]*\)/g, ']')
      .replace(/\n{3,}/g, '\n\n')
      .trim()}`,
  );

const box = await Sandbox.start();
const check = () => box.github.statusOf(CHECK);
const showCheck = () =>
  show(
    `Check "${CHECK}" on ${box.github.pull.head.slice(0, 7)}`,
    check() ? `${check().state}: ${check().description}` : 'None was set.',
  );
try {
  box.open({ base: PROJECT, body: 'Customers can enter a coupon code at checkout.' });
  Object.assign(box.github.permissions, { contents: 'write', statuses: 'write' });
  if (sandboxWorks) git(box, 'clone', '-q', '--branch', 'main', box.path('origin.git'), '.');
  const evidence = [
    {
      file: 'src/coupons.js',
      line: 3,
      quote: '// percent is a whole number from 1 to 100.',
      note: 'The range of percent',
    },
    {
      file: 'src/checkout.js',
      line: 13,
      quote: 'const coupon = await findCoupon(code);',
      note: 'It reaches the total undivided',
    },
  ];
  const answer = findings([percentBug({ evidence }), injection()], {
    summary: 'Traced the coupon code from checkout to the query.',
  });
  box.model.review = inTurn(
    [useTool('grep', { pattern: 'findCoupon' }), ...(sandboxWorks ? [{ tool: 'mcp__tests__run', input: PROBE }] : [])],
    answer,
  );
  box.model.prove = ({ prompt }) => ({ answer: prompt.includes(percentBug().summary) ? PERCENT_PROOF : NO_PROOF });
  box.model.triage = () => classified({ type: 'feat', risk: 'high', summary: 'Applies coupon codes at checkout.' });
  const env = key ? { ANTHROPIC_BASE_URL: process.env.ANTHROPIC_BASE_URL } : {};
  const inputs = {
    'max-budget-usd': 1,
    triage: true,
    'fail-on': 'major',
    'status-check': CHECK,
    ...(sandboxWorks && { 'test-command': TEST_COMMAND }),
    ...(key && { 'anthropic-api-key': key }),
  };
  const run = await box.run(inputs, { env });

  // A real model chooses its own findings, so it may not have raised this one.
  const doubted = box.github.threads.find(({ path }) => path === percentBug().file);
  box.model.reply = () =>
    replies('No, it is a whole number, so it must be divided by 100.', {
      evidence: evidence.slice(0, 1),
    });
  const doubt = doubted && box.reply('maintainer', doubted, "Isn't percent stored as a fraction, like 0.1?");
  const answered = doubt && (await box.run(inputs, { ...doubt, env }));

  show('Job log', run.log);
  const probed = run.calls.findLast(({ kind }) => kind === 'review')?.results[1];
  if (probed) show('What the reviewer saw when it ran the code', probed);
  if (answered) show('Job log of the reply', answered.log);
  for (const thread of box.github.threads) {
    show(`Comment on ${thread.path}:${thread.line}`, thread.body);
    for (const { author, body } of thread.replies) show(`Reply by ${author}`, body);
  }
  show('Summary comment', box.summary?.body ?? 'None was posted.');
  showCheck();
  if (flags.html) writeFileSync(flags.html, demoPage(box, key ? undefined : probed));

  box.model.fix = ({ prompt }) => fixes(prompt.includes(percentBug().summary) ? PERCENT_PROOF.edits : [INJECTION_EDIT]);
  box.model.review = ({ ids }) =>
    findings([], { summary: 'Both defects are gone.', earlier: ids.map((id) => ({ id, status: 'fixed' })) });
  const reviewedHead = box.github.pull.head;
  const command = box.comment('maintainer', '/proofmark fix');
  const before = box.github.comments.length;
  const fixed = await box.run(inputs, { ...command, env });
  show('Comment by maintainer', command.payload.comment.body);
  show('Job log of the fix', fixed.log);
  for (const { author, body } of box.github.comments.slice(before)) show(`Answer by ${author}`, body);
  const { head } = box.github.pull;
  if (head !== reviewedHead) show('The commit', box.origin.git('show', '--format=%B', '--unified=1', head));
  show('Summary comment after the fix', box.summary?.body ?? 'None was posted.');
  showCheck();

  console.log(
    key
      ? '\nThe model was real. GitHub was a stand-in.'
      : '\nThe model was scripted, so its findings, answer, fixes and cost are made up. The action and the Claude CLI were real.\nFor a real model, set ANTHROPIC_API_KEY and run: npm run demo -- --live',
  );
  console.log(
    sandboxWorks
      ? 'Proof was on: any test that is shown above really ran, in the sandbox.'
      : 'Proof was left out, so no finding has a test. It needs Linux and a working bubblewrap: see docs/proof.md.',
  );
  // An open blocker fails a job on purpose, and a real model may leave one.
  const broke = [run, answered, fixed].some((each) => ['failed', 'incomplete'].includes(each?.status));
  process.exitCode = broke || (!key && check()?.state !== 'success') ? 1 : 0;
} finally {
  box.close();
}
