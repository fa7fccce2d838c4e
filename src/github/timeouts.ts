import { tolerate } from '../forge/error.js';
import type { CiRun } from '../forge/runs.js';
import { maxBy } from '../support/lists.js';
import { GitHub } from './client.js';
import { githubContents } from './contents.js';

interface EndedJob {
  id: number;
  name: string;
  started_at: string;
  completed_at: string | null;
}

const DEFAULT_MINUTES = 360;
const SHORTEST_LIMIT_MINUTES = 1;
// A matrix may have hundreds of cancelled jobs, and each look takes a request.
const MAX_ASKED = 20;

const minutesOf = (job: EndedJob): number => (Date.parse(job.completed_at ?? '') - Date.parse(job.started_at)) / 60_000;

/** The cancelled jobs that ran into their `timeout-minutes`. GitHub says so in an annotation, which not every token may read. */
export async function jobsOutOfTime<Job extends EndedJob>(
  cancelled: Job[],
  run: CiRun,
  github: GitHub,
): Promise<Job[]> {
  const longest = cancelled
    .filter((job) => minutesOf(job) >= SHORTEST_LIMIT_MINUTES)
    .sort((a, b) => minutesOf(b) - minutesOf(a));
  const late: Job[] = [];
  let limitOf: Promise<(name: string) => number> | undefined;
  for (const [index, job] of longest.entries()) {
    const notes = limitOf || index >= MAX_ASKED ? undefined : await annotationsOf(job, github);
    const isLate =
      notes !== undefined
        ? /exceeded the maximum execution time/i.test(notes)
        : minutesOf(job) >= (await (limitOf ??= limitsOf(run, github)))(job.name);
    if (isLate) late.push(job);
  }
  return late;
}

async function annotationsOf({ id, name }: EndedJob, github: GitHub): Promise<string | undefined> {
  const response = await github
    .call({ purpose: `read the annotations of ${name}`, needs: 'checks: read' }, () =>
      github.octokit.rest.checks.listAnnotations({ ...github.repo, check_run_id: id, per_page: 100 }),
    )
    .catch(tolerate('denied', 'missing'));
  return response?.data.map(({ message }) => message).join('\n');
}

/** Each job's limit by the name that a run shows, as far as the workflow's file tells. */
async function limitsOf({ path, head }: CiRun, github: GitHub): Promise<(name: string) => number> {
  const text = path ? await githubContents(github).readFile(path.replace(/@.*/, ''), head) : undefined;
  const { parseDocument } = await import('yaml');
  const document = parseDocument(text ?? '', { merge: true });
  const workflow = (document.errors.length > 0 ? undefined : document.toJS()) as
    { jobs?: Record<string, { name?: unknown; 'timeout-minutes'?: unknown } | null> } | null | undefined;
  const limits = Object.entries(workflow?.jobs ?? {}).map(([id, job]) => {
    const parts = (typeof job?.name === 'string' ? job.name : id)
      .split(/\$\{\{.*?\}\}/)
      .map((part) => part.replace(/\W/g, '\\$&'));
    // A matrix adds its values in brackets.
    return {
      pattern: new RegExp(`^${parts.join('.*')}( \\(.*\\))?$`),
      minutes: Number(job?.['timeout-minutes']) || DEFAULT_MINUTES,
    };
  });
  return (name) =>
    maxBy(
      limits.filter(({ pattern }) => pattern.test(name)),
      ({ pattern }) => pattern.source.length,
    )?.minutes ?? DEFAULT_MINUTES;
}
