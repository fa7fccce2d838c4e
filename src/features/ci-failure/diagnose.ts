import { locateSteps, MAX_STEPS } from '../../change/evidence.js';
import type { SpendLimit } from '../../engine/budgeted-engine.js';
import type { Diagnosis } from '../../generated/diagnosis.js';
import type { LocatedStep, ReportedFailure } from '../../generated/report.js';
import { clip, printable, squeeze } from '../../support/text.js';
import { askOnce } from '../../workspace/ask-once.js';
import type { Workspace } from '../../workspace/workspace.js';
import { groupAlike, type JobLog, quoteIn, verdictsOf } from './logs/alike.js';
import { type Circumstances, diagnosisQuestion } from './question.js';

export interface Diagnosed {
  failures: ReportedFailure[];
  errors: string[];
}

const MAX_FAILURES = 20;
const LIMITS = { summary: 400, quote: 600 };

/** Explains failed jobs with one model run. Unless that run fails, every job is in some failure, if only as unknown. */
export async function diagnose(
  jobs: JobLog[],
  circumstances: Circumstances,
  workspace: Workspace,
  limit: SpendLimit,
): Promise<Diagnosed> {
  const groups = groupAlike(jobs.filter(({ lines }) => lines));
  const { answer, errors } =
    groups.length > 0
      ? await askOnce(diagnosisQuestion(groups, circumstances, workspace), workspace, limit)
      : { answer: undefined, errors: [] };
  if (!answer && groups.length > 0) return { failures: [], errors };
  const claims = answer?.failures.slice(0, MAX_FAILURES) ?? [];
  const named = new Set(claims.flatMap((claim) => claim.jobs));
  const failures: ReportedFailure[] = [];
  for (const claim of claims) {
    const meant = jobsMeant(claim.jobs, groups, named);
    if (meant.length > 0) failures.push(await checked(claim, meant, circumstances, workspace));
  }
  const isLeft = ({ name }: JobLog): boolean => !failures.some((failure) => failure.jobs.includes(name));
  for (const job of jobs.filter(isLeft))
    failures.find((failure) => alsoExplains(failure, job, jobs, workspace))?.jobs.push(job.name);
  const left = jobs.filter(isLeft);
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
        'The log has expired, or could not be read. Run the job again for a new one.',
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

/** A matrix's logs differ in versions and paths. A job that the model did not name joins one with its verdicts and the quote. */
function alsoExplains(failure: ReportedFailure, job: JobLog, jobs: JobLog[], { host }: Workspace): boolean {
  const verdicts = verdictsOf(job);
  const named = jobs.find(({ name }) => name === failure.jobs[0]);
  if (!verdicts || !named || verdicts !== verdictsOf(named)) return false;
  return quoteIn([job], failure.log_quote ?? '', (text) => host.secrets.redact(text)) !== undefined;
}

async function checked(
  claim: Diagnosis['failures'][number],
  jobs: JobLog[],
  { baseFails }: Circumstances,
  { host: { secrets }, change: { sourcesOf } }: Workspace,
): Promise<ReportedFailure> {
  const cited = claim.evidence.slice(0, MAX_STEPS);
  const sources = await sourcesOf(cited.map(({ file }) => file));
  const located = cited.flatMap((step) => {
    const [standing] = locateSteps([step], sources, secrets);
    return standing ?? locateSteps([{ ...step, note: `Deleted. ${step.note}` }], sources, secrets, 'old');
  });
  const isChanged = ({ file, commit }: LocatedStep): boolean =>
    commit !== sources.commits.new || sources.changes.has(file);
  // A comment shows only the first steps, and those in the change are what its author needs.
  const evidence = located.sort((a, b) => Number(isChanged(b)) - Number(isChanged(a)));
  const quote = quoteIn(jobs, claim.log_quote, (text) => secrets.redact(text));
  const needs: Partial<Record<ReportedFailure['cause'], boolean>> = {
    change: evidence.some(isChanged),
    base: baseFails === true,
  };
  const accepted = quote !== undefined && needs[claim.cause] !== false;
  return {
    jobs: jobs.map(({ name }) => name),
    cause: accepted ? claim.cause : 'unknown',
    summary: `${accepted ? '' : 'An unconfirmed guess: '}${clip(squeeze(claim.summary), LIMITS.summary)}`,
    log_quote: quote === undefined ? null : clip(quote, LIMITS.quote),
    evidence,
  };
}
