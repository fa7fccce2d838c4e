import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { diffText } from '../../change/diff-text.js';
import { isLockFile } from '../../change/scope.js';
import type { Question } from '../../engine/engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import type { Diagnosis } from '../../generated/diagnosis.js';
import { validateDiagnosis } from '../../generated/validators.cjs';
import { outline } from '../../git/outline.js';
import { takeWithin } from '../../support/lists.js';
import { clip, printable } from '../../support/text.js';
import { proposalText } from '../../workspace/prompt-parts.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { JobLog } from './logs/alike.js';
import { inOrder } from './logs/excerpt.js';

const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');
// Together they keep a request under 400 kB, in any script.
const LOG_BYTES = 130_000;
const MAX_BYTES_OF_ONE_LOG = 40_000;
const DIFF_BYTES = 100_000;
const MAX_FILE_DIFF_CHARS = 12_000;
const MAX_OUTLINE_CHARS = 8000;
const MAX_NAMED_JOBS = 5;

const bytesOf = (text: string): number => Buffer.byteLength(JSON.stringify(text));

/** What is known besides the logs. In a terminal that is nothing. */
export interface Circumstances {
  baseFails?: boolean | undefined;
  attempt?: number;
  timedOut?: boolean;
  /** The names of the jobs that ran out of time. */
  lateJobs?: string[];
}

/** `groups` hold jobs that failed alike. */
export function diagnosisQuestion(
  groups: JobLog[][],
  { baseFails, attempt = 1, timedOut, lateJobs = [] }: Circumstances,
  workspace: Workspace,
): Question<Diagnosis> {
  const logs = workspace.host.secrets.redact(logsText(groups));
  const base = baseFails === undefined ? 'is not known' : baseFails ? 'failed too' : 'did not fail';
  return {
    label: 'Diagnosis',
    system: BRIEF,
    prompt: sections(
      ['The failed jobs', asData(logs)],
      ['The run', `It ${timedOut ? 'ran out of time' : 'failed'}, in attempt ${attempt} on this commit.`],
      [
        'Jobs that ran into their timeout-minutes. A job that waits for one fails because of that',
        asData(clip(lateJobs.map(printable).join('\n'), 2000)),
      ],
      ['The base branch', `Its newest run of this workflow ${base}.`],
      ['The change', proposalText(workspace)],
      ['Its files', asData(clip(outline(workspace.change.changes), MAX_OUTLINE_CHARS))],
      ['Its diff, or as much as fits', asData(diffsFor(logs, workspace))],
    ),
    validate: validateDiagnosis,
    useTools: true,
  };
}

/** Each group has an equal share. Lines that no other group has come first, so that the one job which differs is seen. */
function logsText(groups: JobLog[][]): string {
  const share = Math.min(MAX_BYTES_OF_ONE_LOG, LOG_BYTES / groups.length);
  const shown = new Set<string>();
  const texts = groups.map((jobs) => {
    const lines = jobs[0]?.lines ?? [];
    const names = jobs.slice(0, MAX_NAMED_JOBS).map(({ name }) => JSON.stringify(printable(clip(name, 100))));
    const more = jobs.length > names.length ? ` and ${jobs.length - names.length} more jobs that failed alike` : '';
    const heading = `### ${names.join(', ')}${more}`;
    const newFirst = lines.toSorted((a, b) => Number(shown.has(a.text)) - Number(shown.has(b.text)));
    const kept = takeWithin(newFirst, share - bytesOf(heading), ({ text }) => bytesOf(`${text}\n[…]`));
    for (const { text } of kept) shown.add(text);
    return `${heading}\n${inOrder(kept)}`;
  });
  return texts.join('\n\n');
}

/** The files that the logs name come first. Lock files come last: no review reads them, but they do break builds. */
function diffsFor(logs: string, { change: { scope, changes } }: Workspace): string {
  const named = scope.included.filter(({ path }) => logs.includes(posix.basename(path)));
  const lockFiles = changes.filter(({ path }) => isLockFile(path));
  const diffs = [...new Set([...named, ...scope.included, ...lockFiles])].map((change) =>
    clip(diffText(change), MAX_FILE_DIFF_CHARS),
  );
  return takeWithin(diffs, DIFF_BYTES, bytesOf).join('\n\n');
}
