import type { Job } from '../../change/job.js';
import { locate } from '../../change/locate.js';
import type { Sources } from '../../change/sources.js';
import type { Answer, LedgerEvent } from '../../findings/events.js';
import type { Finding } from '../../findings/finding.js';
import { repeats } from '../../findings/identity.js';
import { atLeast } from '../../findings/severity.js';
import type { Visit } from '../../findings/visit.js';
import { unique } from '../../support/lists.js';
import type { BatchRun } from './ask.js';

// Past this, the batch is too vague a cause to be worth storing.
const MAX_CAUSES = 8;

const pathsOf = ({ batch }: BatchRun): string[] => unique(batch.map(({ change }) => change.path));

/** The claims of each run that answered: located, and checked against the settings. */
export function checkedAnswers(runs: BatchRun[], sources: Sources, job: Job): Promise<Answer[]> {
  return Promise.all(
    runs.map((run) =>
      Promise.all(
        (run.answer?.findings ?? []).map(async (claim) => {
          const located = await locate(claim, sources, job.host.secrets);
          const paths = pathsOf(run);
          const causes = causesOf(located.file, paths, sources, job);
          return { ...located, causes, flaw: located.flaw ?? unwanted(located, sources, job) };
        }),
      ),
    ),
  );
}

function causesOf(file: string, batch: string[], { changes }: Sources, { paths }: Job): string[] {
  const own = changes.has(file) ? [file] : [];
  // The next review of the same paths must still count it as theirs.
  if (paths && !paths.has(file)) return unique([...own, ...batch]);
  return own.length > 0 || batch.length > MAX_CAUSES ? own : batch;
}

/** Rejects the open findings that the settings have come to leave out. */
export function unwantedFindings(findings: Finding[], sources: Sources, visit: Visit, job: Job): LedgerEvent[] {
  return findings.flatMap((finding): LedgerEvent[] => {
    const reason = unwanted(finding, sources, job);
    return reason ? [{ kind: 'rejected', id: finding.id, visit, cause: 'check', reason }] : [];
  });
}

/** The model's word on each earlier finding. */
export function judgements(findings: Finding[], runs: BatchRun[], answers: Answer[], visit: Visit): LedgerEvent[] {
  const claims = answers.flat();
  return findings.flatMap((finding): LedgerEvent[] => {
    const words = runs.flatMap((run) =>
      (run.answer?.earlier ?? [])
        .filter(({ id }) => id === finding.id)
        .map(({ status }) => ({ status, paths: pathsOf(run) })),
    );
    // When runs disagree, those that were given the finding's own file know best.
    const informed = words.filter(({ paths }) => paths.includes(finding.file));
    const deciding = informed.length > 0 ? informed : words;
    if (deciding.length === 0) return [];
    const claimedAgain = claims.some(
      (claim) => (claim.sameAs === finding.id || claim.quoteDigest === finding.quoteDigest) && repeats(claim, finding),
    );
    const status = !claimedAgain && deciding.every((word) => word.status === 'fixed') ? 'fixed' : 'open';
    return [{ kind: 'judged', id: finding.id, visit, status, files: unique(deciding.flatMap(({ paths }) => paths)) }];
  });
}

function unwanted({ file, severity }: Pick<Finding, 'file' | 'severity'>, sources: Sources, job: Job): string | null {
  const { minSeverity, ignores } = job.settings;
  if (ignores(file) && ignores(sources.changes.get(file)?.oldPath ?? file))
    return 'Its file is ignored by the settings.';
  return atLeast(severity, minSeverity) ? null : `It is below min-severity (${minSeverity}).`;
}
