import { collect } from '../change/collect.js';
import type { RunOptions } from '../config/options.js';
import { loadSettings, type TeamSettings } from '../config/settings.js';
import { withShared } from '../config/shared-settings.js';
import type { SpendLimit } from '../engine/budgeted-engine.js';
import type { Issue } from '../forge/issues.js';
import type { Report } from '../generated/report.js';
import { askIssueHelp } from '../passes/issue/ask.js';
import { jobLimit } from '../passes/spend-limit.js';
import { routingOf } from '../publish/routing.js';
import { issueComment, issueReply, NOTHING_TO_ADD } from '../render/issue.js';
import { costOf, skipped, withErrors } from '../report/report.js';
import { keptFirst } from '../store/markers.js';
import { readTriageComments, triageMarker } from '../store/triage-comment.js';
import { sum } from '../support/lists.js';
import { digest, dollars } from '../support/text.js';
import { keepComment } from './kept-comment.js';
import { sharingOf, type Step } from './step.js';
import { triageOnly } from './triage.js';
import type { IssueTrigger } from './trigger.js';

// Anyone can open an issue and edit it, so its cost is bounded whatever the budget.
const MOST_FOR_A_RUN = { usd: 0.5, tokens: 300_000 };
const MOST_USD_FOR_AN_ISSUE = 2;
// Codex reports no dollars.
const MOST_RUNS_IN_TOKENS = 4;

/** Classifies an issue, and replies to it where the settings ask for that. */
export async function triageIssue(trigger: IssueTrigger, step: Step): Promise<Report> {
  const { options, host, models, contents, issues } = step;
  if (!options.triage) return skipped('triage is off, so there is nothing to do for an issue.');
  models.prepare();
  const own = await loadSettings(options.configPath, (path) => contents.readFile(path));
  const settings = await withShared(own, sharingOf(step));
  if (!settings.repliesToIssues) return classify(trigger, settings, jobLimit(options), step);

  const issue = await issues.read(trigger.number);
  const marker = triageMarker('issue', step.name);
  const comments = keptFirst(issue.comments, marker);
  const { spend, parts } = readTriageComments(comments);
  const limit = limitAfter(Object.values(spend), options);
  if (limit.amount <= 0) return skipped('This issue has cost as much as one may.');
  const [source, order] = [digest(issue.title, issue.body), [step.clock.now()]];
  if (parts[0]?.source === source) return skipped('The reply already fits this title and text.');
  // Its cost could not be recorded in a locked issue.
  if (comments.length > 0 && !issue.isOpen) return skipped('The issue has had its reply, and is closed or locked.');
  const report = await classify(trigger, settings, limit, step);
  const isDue = issue.isOpen && report.status !== 'failed';
  const { text, errors } = isDue ? await reply(issue, trigger, settings, limit, step) : { text: undefined, errors: [] };

  const { usd, tokens } = models.spent;
  if (text !== undefined) host.log.info(text ? 'The issue gets a reply.' : 'There is nothing to tell the issue.');
  if (text || comments.length > 0) {
    const said = text === undefined ? [] : [{ key: 'issue', source, order, text: text || NOTHING_TO_ADD }];
    const read = async (): Promise<Issue['comments']> => (await issues.read(issue.number)).comments;
    const board = { number: issue.number, marker, render: issueComment, read, writes: issues };
    errors.push(...(await keepComment(board, { spend: { [step.runId]: usd }, parts: said }, step)));
  }
  return withErrors({ ...report, cost_usd: costOf(usd, options), tokens }, errors);
}

/** `earlier` is what each run since the issue got its reply has spent. */
function limitAfter(earlier: number[], options: RunOptions): SpendLimit {
  const { unit } = options.budget;
  const runsLeft = MOST_RUNS_IN_TOKENS - earlier.length;
  const left = unit === 'usd' ? MOST_USD_FOR_AN_ISSUE - sum(earlier, (usd) => usd) : runsLeft * MOST_FOR_A_RUN.tokens;
  const amount = Math.min(MOST_FOR_A_RUN[unit], left);
  const name = `the ${unit === 'usd' ? dollars(amount) : `${amount} tokens`} that this run on an issue may cost`;
  return options.budget.amount < amount ? jobLimit(options) : { amount, name, message: `It reached ${name}.` };
}

async function classify(issue: IssueTrigger, settings: TeamSettings, limit: SpendLimit, step: Step): Promise<Report> {
  const { host, options, models, applyLabels, router } = step;
  const report = await triageOnly(issue, { host, options, settings }, models, limit);
  if (report.triage && applyLabels) await router.addLabels(issue, routingOf(report.triage, settings, undefined), []);
  return report;
}

/** The text is empty if there is nothing to say, and undefined if the model gave no answer. */
async function reply(
  issue: Issue,
  { defaultBranch }: IssueTrigger,
  settings: TeamSettings,
  limit: SpendLimit,
  step: Step,
): Promise<{ text: string | undefined; errors: string[] }> {
  const { host, options, contents, issues, models, repositoryUrl } = step;
  const { tip } = await contents.baseCommits(defaultBranch, defaultBranch);
  const repository = await step.repository();
  const [candidates] = await Promise.all([issues.similarTo(issue), repository.fetch?.([tip])]);
  const noChange = { repository, base: tip, head: tip, trusted: tip, title: '', description: '', baseBranch: null };
  const collected = await collect({ ...noChange, host, options, settings });
  const { help, errors } = await askIssueHelp(issue, candidates, collected, { models, limit });
  return { text: help && host.secrets.redact(issueReply(help, repositoryUrl)), errors };
}
