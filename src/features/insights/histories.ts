import pLimit from 'p-limit';
import { ForgeError } from '../../forge/error.js';
import type { History } from '../../forge/forge.js';
import { readPastReviews } from '../../store/past-reviews.js';
import { Problem } from '../../support/errors.js';
import type { Log } from '../../support/host.js';
import { sum, unique } from '../../support/lists.js';
import type { StoredReview } from './outcomes.js';
import type { LeftOut } from './stats/figures.js';

const SIDE_BY_SIDE = 4;
const MAX_CAUSES = 3;

/** What the summaries of these repositories store. One that cannot be read is named, unless none can. */
export async function readHistories(
  histories: Map<string, History>,
  since: Date | undefined,
  log: Log,
): Promise<{ reviews: StoredReview[]; leftOut: LeftOut }> {
  const results = await pLimit(SIDE_BY_SIDE).map(histories, async ([repository, history]) => {
    const past = await readPastReviews(history, since).catch((error: unknown) => {
      if (error instanceof ForgeError) return error;
      throw error;
    });
    return { repository, past };
  });
  const read = results.flatMap(({ repository, past }) => (past instanceof ForgeError ? [] : [{ repository, ...past }]));
  const failed = results.flatMap(({ repository, past }) =>
    past instanceof ForgeError ? [{ repository, error: past }] : [],
  );
  if (failed.length > 0 && read.length === 0)
    throw new Problem(
      failed
        .slice(0, MAX_CAUSES)
        .map(({ error }) => error.message)
        .join(' '),
    );
  const untrusted = read.flatMap((each) => each.untrusted);
  warnOfUntrusted(untrusted, log);
  return {
    reviews: read.flatMap(({ repository, reviews }) => reviews.map((review) => ({ ...review, repository }))),
    leftOut: {
      unreadable: sum(read, ({ unreadable }) => unreadable),
      untrusted: untrusted.length,
      unreadable_repositories: failed.map(({ repository, error }) => ({ repository, reason: error.message })),
    },
  };
}

/** A team that reviews with an App or a PAT would otherwise see no reviews, and not know why. */
export function warnOfUntrusted(authors: string[], log: Log): void {
  const people = unique(authors).filter(Boolean).slice(0, 5);
  if (people.length > 0)
    log.warn(
      `Summaries posted by ${people.join(', ')} are left out. If Proofmark posts with an App's or a person's token, name that account with --login.`,
    );
}
