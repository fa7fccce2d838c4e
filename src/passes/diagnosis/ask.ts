import type { Collected } from '../../change/collect.js';
import { locateSteps, MAX_STEPS } from '../../change/evidence.js';
import type { SpendLimit } from '../../engine/budgeted-engine.js';
import type { Models } from '../../engine/models.js';
import type { Diagnosis } from '../../generated/diagnosis.js';
import type { ReportedFailure } from '../../generated/report.js';
import { alike, type JobLog, quoteIn } from '../../logs/alike.js';
import { clip, printable, squeeze } from '../../support/text.js';
import { askOnce } from '../ask-once.js';
import { diagnosisQuestion } from './question.js';

export interface Diagnosed {
  failures: ReportedFailure[];
  errors: string[];
}

const MAX_FAILURES = 20;
const LIMITS = { summary: 400, quote: 600 };

/** Explains failed jobs with one model run. Every job is in some failure, if only as unknown. */
export async function diagnose(
  jobs: JobLog[],
  baseFails: boolean | undefined,
  collected: Collected,
  { models, limit }: { models: Models; limit: SpendLimit },
): Promise<Diagnosed> {
  const groups = alike(jobs.filter(({ lines }) => lines));
  const { answer, errors } =
    groups.length > 0
      ? await askOnce(diagnosisQuestion(groups, baseFails, collected), collected.tools, models, limit)
      : { answer: undefined, errors: [] };
  const claims = answer?.failures.slice(0, MAX_FAILURES) ?? [];
  const named = new Set(claims.flatMap((claim) => claim.jobs));
  const failures: ReportedFailure[] = [];
  for (const claim of claims) {
    const meant = jobsMeant(claim.jobs, groups, named);
    if (meant.length > 0) failures.push(await checked(claim, meant, baseFails, collected));
  }
  const left = jobs.filter(({ name }) => !failures.some((failure) => failure.jobs.includes(name)));
  const unexplained = (some: JobLog[], summary: string): ReportedFailure[] =>
    some.length > 0
      ? [{ jobs: some.map(({ name }) => name), cause: 'unknown', summary, log_quote: null, evidence: [] }]
      : [];
  return {
    failures: [
      ...failures,
      ...unexplained(
        left.filter(({ lines }) => lines),
        'The model gave no explanation.',
      ),
      ...unexplained(
        left.filter(({ lines }) => !lines),
        'The log has expired, or was not read.',
      ),
    ],
    errors,
  };
}

/** A job stands for those that failed alike, unless the model has named them elsewhere. */
function jobsMeant(names: string[], groups: JobLog[][], named: ReadonlySet<string>): JobLog[] {
  const isIn = (list: string[], { name }: JobLog): boolean =>
    list.includes(name) || list.includes(printable(clip(name, 100)));
  const meant = groups
    .filter((group) => group.some((job) => isIn(names, job)))
    .flatMap((group) => group.filter((job) => isIn(names, job) || !isIn([...named], job)));
  // With one kind of failure, a misspelt name can mean nothing else.
  return meant.length === 0 && groups.length === 1 ? groups.flat().filter((job) => !isIn([...named], job)) : meant;
}

async function checked(
  claim: Diagnosis['failures'][number],
  jobs: JobLog[],
  baseFails: boolean | undefined,
  { host: { secrets }, sourcesOf }: Collected,
): Promise<ReportedFailure> {
  const cited = claim.evidence.slice(0, MAX_STEPS);
  const sources = await sourcesOf(cited.map(({ file }) => file));
  const evidence = locateSteps(cited, sources, secrets);
  const quote = quoteIn(jobs, claim.log_quote, (text) => secrets.redact(text));
  const needs: Partial<Record<ReportedFailure['cause'], boolean>> = {
    change: evidence.some(({ file }) => sources.changes.has(file)),
    base: baseFails === true,
  };
  return {
    jobs: jobs.map(({ name }) => name),
    cause: quote !== undefined && needs[claim.cause] !== false ? claim.cause : 'unknown',
    summary: clip(squeeze(secrets.redact(claim.summary)), LIMITS.summary),
    log_quote: quote === undefined ? null : clip(quote, LIMITS.quote),
    evidence,
  };
}
