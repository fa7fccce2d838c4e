import { sightingOf } from '../../change/earlier.js';
import { locateSteps, MAX_STEPS } from '../../change/evidence.js';
import { unwantedBecause } from '../../change/follow.js';
import { groundsOfFix } from '../../change/grounds.js';
import { locate } from '../../change/locate.js';
import type { Sources } from '../../change/sources.js';
import type { Answer, CheckedClaim, LedgerEvent } from '../../ledger/events.js';
import { type Finding, quotedFiles } from '../../ledger/finding.js';
import { repeats } from '../../ledger/identity.js';
import type { Visit } from '../../ledger/visit.js';
import { unique } from '../../support/lists.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { BatchRun } from './batches.js';

// Past this, the batch is too vague a cause to be worth storing.
const MAX_CAUSES = 8;

const pathsOf = ({ batch }: BatchRun): string[] => unique(batch.map(({ change }) => change.path));

/** The claims of each run: located, and checked against the settings. */
export function checkedAnswers(runs: BatchRun[], sources: Sources, workspace: Workspace): Promise<Answer[]> {
  return Promise.all(
    runs.map((run) =>
      Promise.all(
        (run.answer?.findings ?? []).map(async (claim) => {
          const located = await locate(claim, sources, workspace.host.secrets);
          return {
            ...located,
            causes: causesOf(located, pathsOf(run), sources, workspace),
            seen: sightingOf(located, workspace.change),
            flaw: located.flaw ?? unwantedBecause(located, sources, workspace),
          };
        }),
      ),
    ),
  );
}

/** The files that were not reviewed after all, because a claim about them could not be looked for. */
export function uncheckedFiles(runs: BatchRun[], answers: Answer[], sources: Sources): Set<string> {
  const files = runs.flatMap((run, index) =>
    (answers[index] ?? []).flatMap(({ file, quoteDigest }) => {
      const path = sources.resolve(file) ?? file;
      if (quoteDigest !== '' || !sources.isTooLarge(path)) return [];
      return pathsOf(run).includes(path) ? [path] : pathsOf(run);
    }),
  );
  return new Set(files);
}

function causesOf(
  claim: CheckedClaim,
  batch: string[],
  { changes }: Sources,
  {
    change: {
      selection: { paths },
    },
  }: Workspace,
): string[] {
  const named = unique(quotedFiles(claim)).filter((path) => changes.has(path));
  // The next review of the same paths must still count it as theirs.
  if (paths && !paths.has(claim.file)) return unique([...named, ...batch]);
  return named.length > 0 || batch.length > MAX_CAUSES ? named : batch;
}

/** The model's word on each earlier finding, as far as it counts. */
export async function verdictsOnEarlier(
  findings: Finding[],
  { runs, answers }: { runs: BatchRun[]; answers: Answer[] },
  workspace: Workspace,
  visit: Visit,
): Promise<LedgerEvent[]> {
  const claims = answers.flat();
  const events: LedgerEvent[] = [];
  for (const finding of findings) {
    const { id } = finding;
    const words = runs.flatMap((run) =>
      (run.answer?.earlier ?? []).filter((word) => word.id === id).map((word) => ({ ...word, paths: pathsOf(run) })),
    );
    // When runs disagree, those that were given the finding's own file know best.
    const informed = words.filter(({ paths }) => paths.includes(finding.file));
    const deciding = informed.length > 0 ? informed : words;
    if (deciding.length === 0 || !workspace.isSendable(finding)) continue;
    const claimedAgain = claims.some(
      (claim) => (claim.sameAs === id || claim.quoteDigest === finding.quoteDigest) && repeats(claim, finding),
    );
    if (claimedAgain || deciding.some(({ status }) => status === 'open')) {
      events.push({ kind: 'called open', id, visit, seen: sightingOf(finding, workspace.change) });
    } else if (finding.state === 'open') {
      const steps = deciding.flatMap(({ evidence }) => evidence).slice(0, MAX_STEPS);
      const sources = await workspace.change.sourcesOf([finding.file, ...steps.map(({ file }) => file)]);
      const cited = locateSteps(steps, sources, workspace.host.secrets);
      const grounds = await groundsOfFix(finding, cited, sources, workspace);
      if (grounds.length > 0) events.push({ kind: 'called fixed', id, visit, grounds });
    }
  }
  return events;
}
