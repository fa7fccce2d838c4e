import { unescape } from 'node:querystring';
import { EMPTY_LEDGER, type Ledger } from '../findings/ledger.js';
import { merge } from '../findings/merge.js';
import type { History, PastPull } from '../forge/history.js';
import type { Comment, Pull } from '../forge/pull.js';
import { groupBy, unique } from '../support/lists.js';
import { type FindingThread, findingThreads } from './finding-threads.js';
import { snapshotOf } from './pull-ledger.js';
import { readSummary } from './state-block.js';
import { readTriageComments, triageMarker } from './triage-comment.js';

/** Which summaries to read. */
export interface Period {
  since: Date | undefined;
  /** The people whose summaries count besides those of bots, because Proofmark runs with their token. */
  logins: string[];
}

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
  /** The author of each summary that was left out because a person wrote it. */
  untrusted: string[];
}

type Written = Pick<Comment, 'author' | 'isBot'>;

const SUMMARY = /^<!-- proofmark:summary (\S+) -->/;
const STEP = /^<!-- proofmark:(?:summary|finding \d+) (\S+) /;

const trusts = ({ logins }: Pick<Period, 'logins'>, { author, isBot }: Written): boolean =>
  isBot || logins.some((login) => login.toLowerCase() === author.toLowerCase());

export async function readPastReviews(history: History, period: Period): Promise<PastReviews> {
  const past: PastReviews = { reviews: [], unreadable: 0, untrusted: [] };
  for await (const { comments, ...pull } of history.pastPulls(period.since)) {
    const summaries = comments.filter(({ body }) => SUMMARY.test(body));
    const trusted = summaries.filter((summary) => trusts(period, summary));
    past.untrusted.push(...summaries.filter((summary) => !trusted.includes(summary)).map(({ author }) => author));
    for (const [step, twins] of groupBy(trusted, ({ body }) => SUMMARY.exec(body)?.[1] ?? '')) {
      const ledgers = twins.flatMap(({ body }) => readSummary(body).ledger ?? []);
      const onRuns = comments.filter(
        (each) => trusts(period, each) && each.body.startsWith(triageMarker('ci', unescape(step))),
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
  history: History,
  { pull, step }: PastReview,
  period: Period,
): Promise<{ pullAuthor: string; threads: FindingThread[] }> {
  const current = asAnyoneSees(await history.readPull(pull.number), period.logins);
  return { pullAuthor: current.author, threads: findingThreads(current, step) };
}

/** One pull request, with the ledger of each of its steps. */
export interface KnownPull {
  pull: Pull;
  ledgers: Ledger[];
}

export function knownOn(read: Pull, logins: string[]): KnownPull {
  const pull = asAnyoneSees(read, logins);
  const firstLines = [...pull.comments, ...pull.threads.map(({ first }) => first)].filter(({ trusted }) => trusted);
  const steps = unique(firstLines.flatMap(({ body }) => STEP.exec(body)?.[1] ?? []));
  return { pull, ledgers: steps.map((step) => snapshotOf(pull, unescape(step)).stored) };
}

/** A person's token is not the one that Proofmark posted with, so it cannot tell those comments as its own. */
function asAnyoneSees(pull: Pull, logins: string[]): Pull {
  const judged = (comment: Comment): Comment => ({ ...comment, trusted: trusts({ logins }, comment) });
  return {
    ...pull,
    comments: pull.comments.map(judged),
    threads: pull.threads.map((thread) => ({ ...thread, first: judged(thread.first) })),
  };
}
