import type { Forge } from '../../../forge/forge.js';
import type { Pulls } from '../../../forge/pulls.js';
import type { Finding } from '../../../ledger/finding.js';
import { findingsOf } from '../../../ledger/ledger.js';
import { costOf } from '../../../output/report.js';
import { remarksAmong } from '../../../pull/remarks.js';
import { isMarked } from '../../../store/markers.js';
import { type PastReview, readPastReviews, readPastThreads } from '../../../store/past-reviews.js';
import { Problem } from '../../../support/errors.js';
import type { Log } from '../../../support/host.js';
import { groupBy, unique } from '../../../support/lists.js';
import { count } from '../../../support/text.js';
import { jobLimit } from '../../../workspace/spend-limit.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { warnOfUntrusted } from '../histories.js';
import { endingOf } from '../outcomes.js';
import { groundedLessons, type Lesson, lessonsQuestion, type PastDismissal } from './question.js';
import type { Learnt } from './wording.js';

interface LearnServices {
  forge: Forge;
  log: Log;
  /** Opens the default branch, with the rules for these files. */
  openDefault: (rulesFor: string[]) => Promise<Workspace>;
}

const MAX_DISMISSALS = 100;
const NOTHING_LEARNT: Learnt = { lessons: [], dismissals: 0, dropped: 0, cost_usd: 0, tokens: 0 };

/** Asks the model what past dismissals and withdrawals teach. It writes nothing. A dry run shows the question, and gives undefined. */
export async function learn(
  since: Date | undefined,
  { forge, log, openDefault }: LearnServices,
): Promise<Learnt | undefined> {
  const { reviews, unreadable, untrusted } = await readPastReviews(forge.history, since);
  warnOfUntrusted(untrusted, log);
  if (unreadable > 0) log.warn(`The state in ${count(unreadable, 'summary', 'summaries')} cannot be read.`);
  const all = await dismissalsIn(reviews, forge.pulls, log);
  if (all.length === 0) return NOTHING_LEARNT;
  const { isSendable, rules, options, startModel } = await openDefault(unique(all.map(({ finding }) => finding.file)));
  const dismissals = all.flatMap(({ finding, ...rest }) => (isSendable(finding) ? [{ ...rest, finding }] : []));
  if (dismissals.length === 0) return NOTHING_LEARNT;
  const engine = await startModel(jobLimit(options), 'none');
  const files = dismissals.map(({ finding }) => finding.file);
  const question = lessonsQuestion(dismissals, `${rules.general}\n\n${rules.forFiles(files)}`.trim());
  const { answer, stop } = await engine.askAside(question, engine.limit.amount);
  if (options.dryRun) return undefined;
  if (stop || !answer) throw new Problem(`The model proposed no rules. ${stop?.message ?? ''}`);
  const lessons = groundedLessons(answer, dismissals);
  return {
    lessons: lessons.map(withSources),
    dismissals: dismissals.length,
    dropped: answer.lessons.length - lessons.length,
    cost_usd: costOf(engine.spent.usd, options),
    tokens: engine.spent.tokens,
  };
}

/** The newest dismissals and withdrawals, each with what writers and the pull request's author said in its threads. */
async function dismissalsIn(reviews: PastReview[], pulls: Pulls, log: Log): Promise<PastDismissal<Finding>[]> {
  const all = reviews.flatMap((review) =>
    findingsOf(review.ledger).flatMap((finding) => {
      const ending = endingOf(finding);
      return ending?.state === 'dismissed' || ending?.state === 'withdrawn' ? [{ review, finding, ending }] : [];
    }),
  );
  if (all.length > MAX_DISMISSALS)
    log.warn(`Of ${all.length} dismissals and withdrawals, the newest ${MAX_DISMISSALS} are used.`);
  const dismissals: PastDismissal<Finding>[] = [];
  for (const [review, group] of groupBy(all.slice(0, MAX_DISMISSALS), ({ review }) => review)) {
    const { pullAuthor, threads } = await readPastThreads(pulls, review);
    for (const { finding, ending } of group) {
      const replies = threads.filter(({ marked }) => marked.id === finding.id).flatMap((thread) => thread.replies);
      const remarks = await remarksAmong(
        replies.filter(({ body }) => !isMarked(body)),
        pullAuthor,
        pulls,
      );
      dismissals.push({ pull: review.pull, finding, ending, remarks });
    }
  }
  return dismissals;
}

function withSources({ rule, cited }: Lesson): Learnt['lessons'][number] {
  const urls = new Map(cited.map(({ pull }) => [pull.number, pull.url]));
  return {
    rule,
    from: unique(cited.map(({ finding }) => finding.id)),
    pulls: [...urls].map(([number, url]) => ({ number, url })).sort((a, b) => a.number - b.number),
  };
}
