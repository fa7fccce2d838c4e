// Runs the built action and the real Claude CLI on a sample pull request, against a GitHub stand-in.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { injection, percentBug } from '../__tests__/support/sample.js';
import { Sandbox } from '../__tests__/support/sandbox.js';
import { classified, findings, inTurn, useTool } from '../__tests__/support/scripted-model.js';
import { demoPage } from './demo-page.js';

const { values: flags } = parseArgs({ options: { live: { type: 'boolean' }, html: { type: 'string' } } });
const key = flags.live ? process.env.ANTHROPIC_API_KEY : undefined;
if (flags.live && !key) {
  console.error('--live calls a real model. Set ANTHROPIC_API_KEY first; the budget is $1.');
  process.exit(2);
}

const box = await Sandbox.start();
try {
  box.open({ body: 'Customers can enter a coupon code at checkout.' });
  const answer = findings([percentBug(), injection()], {
    summary: 'Traced the coupon code from checkout to the query.',
  });
  box.model.review = inTurn([useTool('grep', { pattern: 'findCoupon' })], answer);
  box.model.triage = () => classified({ type: 'feat', risk: 'high', summary: 'Applies coupon codes at checkout.' });
  const env = key ? { ANTHROPIC_BASE_URL: process.env.ANTHROPIC_BASE_URL } : {};
  const run = await box.run({ 'max-budget-usd': 1, triage: true, ...(key && { 'anthropic-api-key': key }) }, { env });

  const show = (title, text) =>
    console.log(
      `\n━━ ${title}\n\n${text
        .replace(/<!--.*?-->|<\/?(sub|details|summary)>/g, '')
        .replace(/\]\(http[^)]*\)/g, ']')
        .replace(/\n{3,}/g, '\n\n')
        .trim()}`,
    );
  show('Job log', run.log);
  for (const { path, line, body } of box.github.threads) show(`Comment on ${path}:${line}`, body);
  show('Summary comment', box.summary?.body ?? 'None was posted.');
  if (flags.html) writeFileSync(flags.html, demoPage(box));
  console.log(
    key
      ? '\nThe model was real. GitHub was a stand-in.'
      : '\nThe model was scripted, so its findings and cost are made up. The action and the Claude CLI were real.\nFor a real model, set ANTHROPIC_API_KEY and run: npm run demo -- --live',
  );
  process.exitCode = run.code;
} finally {
  box.close();
}
