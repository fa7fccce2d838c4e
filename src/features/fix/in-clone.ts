import type { Finding } from '../../ledger/finding.js';
import { findingsOf } from '../../ledger/ledger.js';
import type { AppliedFixes } from '../../store/applied-fixes.js';
import type { Known } from '../../store/known.js';
import { Problem } from '../../support/errors.js';
import { jobLimit } from '../../workspace/spend-limit.js';
import type { Workspace } from '../../workspace/workspace.js';
import { type FixPlan, planFixes } from './plan.js';
import { readWorkFiles, writeWorkFiles } from './work-tree.js';

/** The findings that `ids` names, or all that are open. One wrong id stops it all. */
export function findingsToFix(ids: string[], { ledger, pull }: Known): Finding[] {
  if (ids.length === 0) return findingsOf(ledger).filter(({ state }) => state === 'open');
  return ids.map((id) => {
    const finding = ledger.findings.get(id);
    if (finding?.state === 'open') return finding;
    const unknown = pull
      ? `not a finding of pull request ${pull.number}`
      : 'not a finding of this branch. For a finding of a pull request, add --pr N';
    throw new Problem(`${id} is ${finding?.state ?? unknown}. No file was edited.`);
  });
}

/** Edits the files below `root`, which the workspace's head must describe. It stages and commits nothing. */
export async function fixLocally(
  findings: Finding[],
  workspace: Workspace,
  root: string,
  applied: AppliedFixes,
): Promise<FixPlan> {
  const { options, change, host } = workspace;
  const plan = await planFixes(findings, workspace, {
    limit: jobLimit(options),
    read: (paths) => readWorkFiles(root, change.headFiles, paths),
  });
  host.signal.throwIfAborted();
  if (options.dryRun) return plan;
  // A record with no edit behind it reads as an edit that was undone, so it comes first.
  for (const finding of findings) {
    const paths = plan.edited.get(finding.id);
    if (paths) await applied.record(finding, new Map(paths.map((path) => [path, plan.originals.get(path)])));
  }
  await writeWorkFiles(root, plan.originals, plan.files);
  return plan;
}
