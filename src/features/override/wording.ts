import { plainText } from '../../output/guard.js';
import { blockersText } from '../../output/report.js';
import { shortSha } from '../../support/text.js';

const refused = (why: string): string => `Nothing was overridden. ${why}`;

const unseen = (why: string, head: string): string =>
  refused(
    `${why} Read the newest commit, and write \`/proofmark override ${shortSha(head)} REASON\` in a new comment.`,
  );

export const OVERRIDE_REFUSALS = {
  noStatus: refused('An override sets a commit status, and this step keeps none. See the `status-check` input.'),
  noReason: refused('Give a reason, which goes on record: `/proofmark override REASON`.'),
  noRecord: (head: string): string =>
    unseen('Proofmark has no record that this was the newest commit when you wrote.', head),
  newBase: (head: string): string => unseen('The base branch may have changed since you wrote.', head),
  notNewest: (named: string, head: string): string => unseen(`\`${named}\` is not the newest commit.`, head),
  needless: (commit: string, blocking: number): string =>
    refused(
      `\`${shortSha(commit)}\` is reviewed already. ${blocking > 0 ? `${blockersText(blocking)}, and an override clears none. Fix or dismiss each.` : 'If its status names another pull request, comment there.'}`,
    ),
  done: (commit: string, by: string): string => `\`${shortSha(commit)}\` was already overridden by ${plainText(by)}.`,
};
