import type { Finding } from '../generated/state.js';
import type { BatchRun } from './ask.js';
import type { Job } from './job.js';
import { locate, type Located } from './locate.js';
import { reconcile } from './reconcile.js';
import { markUnconfirmed } from './second-opinion.js';
import { atLeast } from './severity.js';
import type { Sources } from './sources.js';

/** Turns the model's answers into findings: located, filtered by the settings, and merged with what is known. */
export function check(
  runs: BatchRun[],
  known: Finding[],
  sources: Sources,
  job: Job,
): { findings: Finding[]; fresh: Set<string> } {
  const { minSeverity, ignores } = job.settings;
  const filtered = <Item extends Located>(item: Item): Item => {
    const below = atLeast(item.severity, minSeverity) ? undefined : `It is below min-severity (${minSeverity}).`;
    const ignored = ignores(item.file) && ignores(sources.changes.get(item.file)?.oldPath ?? item.file);
    const reason = ignored ? 'Its file is ignored by the settings.' : below;
    return item.state === 'open' && reason ? { ...item, state: 'rejected', reason } : item;
  };
  const answers = runs.flatMap(({ batch, answer }) => {
    if (!answer) return [];
    const claims = answer.findings.map((claim) => filtered(locate(claim, sources, job.host.secrets)));
    return [{ paths: batch.map(({ change }) => change.path), claims, earlier: answer.earlier }];
  });
  const round = {
    head: job.head,
    seen: sources.seen,
    inDiff: (path: string) => sources.changes.has(path),
  };
  const { findings, fresh } = reconcile(known.map(filtered), answers, round);
  return { findings: markUnconfirmed(findings, fresh, job), fresh };
}
