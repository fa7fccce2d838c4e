import type { History } from '../forge/history.js';
import { type Stats, statsOf } from '../report/stats.js';
import { type PastReviews, type Period, readPastReviews } from '../store/past-reviews.js';
import { unique } from '../support/lists.js';
import type { Log } from '../support/log.js';

/** Adds up what the summaries of past pull requests store. It calls no model, and writes nothing. */
export async function stats(history: History, period: Period, log: Log): Promise<Stats> {
  const { reviews, unreadable, untrusted } = await readHistory(history, period, log);
  return statsOf(reviews, { unreadable, untrusted: untrusted.length });
}

/** A team that reviews with a PAT would otherwise see no reviews, and not know why. */
export async function readHistory(history: History, period: Period, log: Log): Promise<PastReviews> {
  const past = await readPastReviews(history, period);
  const people = unique(past.untrusted).filter(Boolean).slice(0, 5);
  if (people.length > 0)
    log.warn(
      `Summaries posted by ${people.join(', ')} are left out. If Proofmark runs with a person's token, name that person with --login.`,
    );
  return past;
}
