import { follow } from '../../change/follow.js';
import { makePlan, type Plan } from '../../change/plan.js';
import { applyAll } from '../../ledger/apply.js';
import { filesOf, type Finding } from '../../ledger/finding.js';
import { findingsOf, type Ledger } from '../../ledger/ledger.js';
import type { Visit } from '../../ledger/visit.js';
import type { Workspace } from '../../workspace/workspace.js';
import { basisOf } from './question.js';

/** Which files a model is asked about: those that changed since their review, all, or none. */
export type ReviewMode = 'changed' | 'full' | 'none';

/** A review before the model is asked. */
export interface PlannedReview {
  workspace: Workspace;
  mode: ReviewMode;
  visit: Visit;
  /** The ledger that it starts from. */
  earlier: Ledger;
  plan: Plan;
  /** The earlier findings as the model will be shown them. */
  known: Finding[];
}

export const selectedIn = (ledger: Ledger, { change: { selection } }: Workspace): Finding[] =>
  findingsOf(ledger).filter(selection.hasFinding);

export async function planReview(
  workspace: Workspace,
  earlier: Ledger,
  { mode, at, haveAccount }: { mode: ReviewMode; at: number; haveAccount: boolean },
): Promise<PlannedReview> {
  const { head, diffDigest, scope, selection } = workspace.change;
  const visit = { head: head.sha, at, diffDigest };
  const planWith = (again: (path: string) => boolean): Plan =>
    makePlan(workspace.change, basisOf(workspace), earlier.review?.value.digests ?? [], again);
  // This is only a view. The findings are followed for good after the model has answered, when more may be known.
  const known = selectedIn(
    applyAll(earlier, await follow(selectedIn(earlier, workspace), workspace, visit)),
    workspace,
  );
  const planned = { workspace, mode, visit, earlier, known, plan: planWith(() => mode === 'full') };

  // Every run is asked about all open findings. With no file to review, one that is in doubt needs a run of its own.
  const inDoubt = known.filter(
    (finding) => finding.state === 'open' && finding.diffDigest !== diffDigest && workspace.isSendable(finding),
  );
  if (planned.plan.batches.length > 0 || inDoubt.length === 0 || mode === 'none' || !haveAccount) return planned;
  const inScope = scope.included.map(({ path }) => path).filter(selection.hasFile);
  const related = inScope.filter((path) => inDoubt.flatMap(filesOf).includes(path));
  const again = related.length > 0 ? related : inScope.slice(0, 1);
  return { ...planned, plan: planWith((path) => again.includes(path)) };
}
