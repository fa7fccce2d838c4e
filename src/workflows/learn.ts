import { currentRules } from '../config/current-rules.js';
import type { FindingIn } from '../findings/finding.js';
import { findingsOf } from '../findings/ledger.js';
import type { GitHub } from '../github/client.js';
import { readBranchFile } from '../github/files.js';
import { writerCheck } from '../github/people.js';
import type { Remark } from '../passes/discussion.js';
import { groundedLessons, type Lesson, lessonsQuestion, type PastDismissal } from '../passes/lessons/question.js';
import { jobLimit } from '../passes/spend-limit.js';
import { type EngineSetup, startEngine } from '../passes/start-engine.js';
import type { Learnt } from '../report/lessons.js';
import { costOf } from '../report/report.js';
import { isMarked } from '../store/markers.js';
import { type PastReview, type Period, readPastThreads } from '../store/past-reviews.js';
import { Problem } from '../support/errors.js';
import { groupBy, unique } from '../support/lists.js';
import { count } from '../support/text.js';
import { readHistory } from './stats.js';

const MAX_DISMISSALS = 100;

/** Asks the model what past dismissals teach. It writes nothing. A dry run shows the question, and gives undefined. */
export async function learn(github: GitHub, period: Period, job: EngineSetup): Promise<Learnt | undefined> {
  const { host, options } = job;
  const { reviews, unreadable } = await readHistory(github, period);
  if (unreadable > 0) host.log.warn(`The state in ${count(unreadable, 'summary', 'summaries')} cannot be read.`);
  const dismissals = await dismissalsIn(reviews, github, period);
  if (dismissals.length === 0) return { lessons: [], dismissals: 0, dropped: 0, cost_usd: 0, tokens: 0 };

  const engine = await startEngine(job, jobLimit(options));
  const files = dismissals.map(({ finding }) => finding.file);
  const rules = await currentRules(options, files, (path) => readBranchFile(github, path));
  const question = lessonsQuestion(dismissals, rules);
  if (options.dryRun) {
    engine.show([question], host.log);
    return undefined;
  }
  const { answer, stop } = await engine.askAside(question, engine.limit.amount);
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

/** The newest dismissals, each with what writers and the pull request's author said in its threads. */
async function dismissalsIn(reviews: PastReview[], github: GitHub, period: Period): Promise<PastDismissal[]> {
  const all = reviews.flatMap((review) =>
    findingsOf(review.ledger)
      .filter((finding): finding is FindingIn<'dismissed'> => finding.state === 'dismissed')
      .map((finding) => ({ review, finding })),
  );
  if (all.length > MAX_DISMISSALS)
    github.log.warn(`Of ${all.length} dismissals, the newest ${MAX_DISMISSALS} are used.`);
  const isWriter = writerCheck(github);
  const dismissals: PastDismissal[] = [];
  for (const [review, group] of groupBy(all.slice(0, MAX_DISMISSALS), ({ review }) => review)) {
    const { pullAuthor, threads } = await readPastThreads(github, review, period);
    for (const { finding } of group) {
      const replies = threads.filter(({ marked }) => marked.id === finding.id).flatMap((thread) => thread.replies);
      const remarks: Remark[] = [];
      for (const { author, body } of replies.filter((reply) => !reply.isBot && !isMarked(reply.body)))
        if (author === pullAuthor || (await isWriter(author))) remarks.push({ login: author, text: body });
      dismissals.push({ pull: review.pull, finding, remarks });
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
