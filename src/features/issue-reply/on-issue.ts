import type { SpendLimit } from '../../engine/budgeted-engine.js';
import type { Issue } from '../../forge/issues.js';
import type { Comment } from '../../forge/pulls.js';
import type { Report } from '../../generated/report.js';
import type { Part } from '../../generated/triage-state-1.js';
import { costOf, skipped, withErrors } from '../../output/report.js';
import type { Job } from '../../pull/job.js';
import { keepTriageComment } from '../../pull/publish/triage-comment.js';
import type { RunOptions } from '../../settings/options.js';
import type { TeamSettings } from '../../settings/settings.js';
import { keptFirst } from '../../store/markers.js';
import { readTriageComments, triageMarker } from '../../store/triage-comment.js';
import { sum } from '../../support/lists.js';
import { digest, dollars } from '../../support/text.js';
import { jobLimit } from '../../workspace/spend-limit.js';
import { triageOnly } from '../classify/classify.js';
import { routingOf } from '../classify/routing.js';
import { askIssueHelp } from './question.js';
import { issueComment, issueReply, NOTHING_TO_ADD } from './wording.js';

// Anyone can open an issue and edit it, so its cost is bounded whatever the budget.
const MOST_FOR_A_RUN = { usd: 0.5, tokens: 300_000 };
const MOST_USD_FOR_AN_ISSUE = 2;
// Codex reports no dollars.
const MOST_RUNS_IN_TOKENS = 4;

export interface IssueTrigger {
  kind: 'issue';
  number: number;
  title: string;
  description: string;
}

/** Classifies an issue, and replies to it where the settings ask for that. */
export async function triageIssue(trigger: IssueTrigger, job: Job): Promise<Report> {
  const { options, models } = job;
  if (!options.triage) return skipped('triage is off, so there is nothing to do for an issue.');
  models.prepare();
  const settings = await job.workspaces.defaultSettings();
  if (!settings.repliesToIssues) return classify(trigger, settings, jobLimit(options), job);
  const issue = await job.forge.issues.read(trigger.number);
  const comments = keptFirst(issue.comments, triageMarker('issue', job.name));
  const { spend, parts } = readTriageComments(comments);
  const limit = limitAfter(Object.values(spend), options);
  if (limit.amount <= 0) return skipped('This issue has cost as much as one may.');
  const stamp = { key: 'issue', source: digest(issue.title, issue.body), order: [job.clock.now()] };
  if (parts[0]?.source === stamp.source) return skipped('The reply already fits this title and text.');
  // Its cost could not be recorded in a locked issue.
  if (comments.length > 0 && !issue.isOpen) return skipped('The issue has had its reply, and is closed or locked.');
  const report = await classify(trigger, settings, limit, job);
  const isDue = issue.isOpen && report.status !== 'failed';
  const { text, errors } = isDue ? await reply(issue, limit, job) : { text: undefined, errors: [] };
  const said = text === undefined ? [] : [{ ...stamp, text: text || NOTHING_TO_ADD }];
  const unwritten = text || comments.length > 0 ? await keepReply(issue, said, job) : [];
  const { usd, tokens } = models.spent;
  return withErrors({ ...report, cost_usd: costOf(usd, options), tokens }, [...errors, ...unwritten]);
}

function keepReply({ number }: Issue, parts: Part[], job: Job): Promise<string[]> {
  const { issues } = job.forge;
  const read = async (): Promise<Comment[]> => (await issues.read(number)).comments;
  const target = { number, marker: triageMarker('issue', job.name), render: issueComment, read, commenter: issues };
  return keepTriageComment(target, { spend: { [job.run.id]: job.models.spent.usd }, parts }, job);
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

async function classify(issue: IssueTrigger, settings: TeamSettings, limit: SpendLimit, job: Job): Promise<Report> {
  const {
    options,
    models,
    applyLabels,
    forge: { router },
  } = job;
  const report = await triageOnly(issue, { options, settings }, await models.start(limit));
  if (report.triage && applyLabels) await router.addLabels(issue, routingOf(report.triage, settings, undefined), []);
  return report;
}

/** The text is empty if there is nothing to say, and undefined if the model gave no answer. */
async function reply(
  issue: Issue,
  limit: SpendLimit,
  { forge, workspaces, host }: Job,
): Promise<{ text: string | undefined; errors: string[] }> {
  const [candidates, workspace] = await Promise.all([forge.issues.similarTo(issue), workspaces.openDefault()]);
  // The workspace may have named further secrets, which must go before the prompt cuts these texts.
  const { help, errors } = await askIssueHelp(
    ...host.secrets.redactAll([issue, candidates] as const),
    workspace,
    limit,
  );
  const text = help && issueReply(help, forge.url);
  if (help) host.log.info(text ? 'The issue gets a reply.' : 'There is nothing to tell the issue.');
  return { text, errors };
}
