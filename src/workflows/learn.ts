import type { RunOptions } from '../config/options.js';
import { loadRules } from '../config/rules.js';
import { loadSettings } from '../config/settings.js';
import { type OpenRepository, withShared } from '../config/shared-settings.js';
import { DRY_RUN } from '../engine/dry.js';
import type { Models } from '../engine/models.js';
import { quotedFiles } from '../findings/finding.js';
import { findingsOf } from '../findings/ledger.js';
import type { History } from '../forge/history.js';
import { groundedLessons, type Lesson, lessonsQuestion, type PastDismissal } from '../passes/lessons/question.js';
import { jobLimit } from '../passes/spend-limit.js';
import type { Snapshot } from '../repo/snapshot.js';
import type { Learnt } from '../report/lessons.js';
import { endingOf } from '../report/outcomes.js';
import { costOf } from '../report/report.js';
import { isMarked } from '../store/markers.js';
import { type PastReview, type Period, readPastReviews, readPastThreads } from '../store/past-reviews.js';
import { Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { groupBy, unique } from '../support/lists.js';
import type { Log } from '../support/log.js';
import { count } from '../support/text.js';
import { remarksAmong } from './pull/remarks.js';
import { warnOfUntrusted } from './stats.js';

interface Means {
  host: Host;
  options: RunOptions;
  models: Models;
  open: OpenRepository;
  defaultBranch: () => Promise<Snapshot>;
}

const MAX_DISMISSALS = 100;
const NOTHING_LEARNT: Learnt = { lessons: [], dismissals: 0, dropped: 0, cost_usd: 0, tokens: 0 };

/** Asks the model what past dismissals and withdrawals teach. It writes nothing. A dry run shows the question, and gives undefined. */
export async function learn(history: History, period: Period, means: Means): Promise<Learnt | undefined> {
  const { host, options, models, open } = means;
  const { log } = host;
  const { reviews, unreadable, untrusted } = await readPastReviews(history, period);
  warnOfUntrusted(untrusted, log);
  if (unreadable > 0) log.warn(`The state in ${count(unreadable, 'summary', 'summaries')} cannot be read.`);
  const all = await dismissalsIn(reviews, history, period, log);
  if (all.length === 0) return NOTHING_LEARNT;

  const trusted = await means.defaultBranch();
  const own = await loadSettings(options.configPath, (path) => trusted.readFile(path));
  const settings = await withShared(own, { input: options.extends, open, log });
  trusted.withheld.use(settings.neverSends);
  const dismissals = all.filter(({ finding }) => !quotedFiles(finding).some(trusted.withholds));
  if (dismissals.length === 0) return NOTHING_LEARNT;
  const engine = await models.start(jobLimit(options));
  const files = unique(dismissals.map(({ finding }) => finding.file));
  const rules = await loadRules(trusted, settings, options.instructions, files, log);
  const question = lessonsQuestion(dismissals, `${rules.general}\n\n${rules.forFiles(files)}`.trim());
  const { answer, stop } = await engine.askAside(question, engine.limit.amount);
  if (stop?.message === DRY_RUN) return undefined;
  if (stop || !answer) throw new Problem(`The model proposed no rules. ${stop?.message ?? ''}`);
  const lessons = groundedLessons(host.secrets.redactAll(answer), dismissals);
  return {
    lessons: lessons.map(withSources),
    dismissals: dismissals.length,
    dropped: answer.lessons.length - lessons.length,
    cost_usd: costOf(engine.spent.usd, options),
    tokens: engine.spent.tokens,
  };
}

/** The newest dismissals and withdrawals, each with what writers and the pull request's author said in its threads. */
async function dismissalsIn(
  reviews: PastReview[],
  history: History,
  period: Period,
  log: Log,
): Promise<PastDismissal[]> {
  const all = reviews.flatMap((review) =>
    findingsOf(review.ledger).flatMap((finding) => {
      const ending = endingOf(finding);
      return ending?.state === 'dismissed' || ending?.state === 'withdrawn' ? [{ review, finding, ending }] : [];
    }),
  );
  if (all.length > MAX_DISMISSALS)
    log.warn(`Of ${all.length} dismissals and withdrawals, the newest ${MAX_DISMISSALS} are used.`);
  const dismissals: PastDismissal[] = [];
  for (const [review, group] of groupBy(all.slice(0, MAX_DISMISSALS), ({ review }) => review)) {
    const { pullAuthor, threads } = await readPastThreads(history, review, period);
    for (const { finding, ending } of group) {
      const replies = threads.filter(({ marked }) => marked.id === finding.id).flatMap((thread) => thread.replies);
      const remarks = await remarksAmong(
        replies.filter(({ body }) => !isMarked(body)),
        pullAuthor,
        history,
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
