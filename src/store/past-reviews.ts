import { unescape } from 'node:querystring';
import type { History, PastPull } from '../forge/forge.js';
import type { Pulls } from '../forge/pulls.js';
import { EMPTY_LEDGER, type Ledger } from '../ledger/ledger.js';
import { merge } from '../ledger/merge.js';
import { groupBy } from '../support/lists.js';
import { type FindingThread, findingThreads } from './finding-threads.js';
import { readSummary } from './state-block.js';
import { readTriageComments, triageMarker } from './triage-comment.js';

/** What one step stored on one pull request. */
export interface PastReview {
  pull: Omit<PastPull, 'comments'>;
  step: string;
  ledger: Ledger;
}

export interface PastReviews {
  /** The most recently updated pull request comes first. */
  reviews: PastReview[];
  /** How many steps left a summary with no state that can be read. */
  unreadable: number;
  /** The author of each summary that was left out because nobody trusted wrote it. */
  untrusted: string[];
}

const SUMMARY = /^<!-- proofmark:summary (\S+) -->/;

export async function readPastReviews(history: History, since: Date | undefined): Promise<PastReviews> {
  const past: PastReviews = { reviews: [], unreadable: 0, untrusted: [] };
  for await (const { comments, ...pull } of history.pastPulls(since)) {
    const summaries = comments.filter(({ body }) => SUMMARY.test(body));
    const trusted = summaries.filter((summary) => summary.trusted);
    past.untrusted.push(...summaries.filter((summary) => !trusted.includes(summary)).map(({ author }) => author));
    for (const [step, twins] of groupBy(trusted, ({ body }) => SUMMARY.exec(body)?.[1] ?? '')) {
      const ledgers = twins.flatMap(({ body }) => readSummary(body).ledger ?? []);
      const onRuns = comments.filter(
        (each) => each.trusted && each.body.startsWith(triageMarker('ci', unescape(step))),
      );
      const explaining = { ...EMPTY_LEDGER, spend: readTriageComments(onRuns).spend };
      if (ledgers.length === 0) past.unreadable++;
      else past.reviews.push({ pull, step: unescape(step), ledger: ledgers.reduce(merge, explaining) });
    }
  }
  return past;
}

/** The threads of a past review's findings. It takes a request, so it is for the few reviews that need it. */
export async function readPastThreads(
  pulls: Pulls,
  { pull, step }: PastReview,
): Promise<{ pullAuthor: string; threads: FindingThread[] }> {
  const current = await pulls.readPull(pull.number);
  return { pullAuthor: current.author, threads: findingThreads(current, step) };
}
