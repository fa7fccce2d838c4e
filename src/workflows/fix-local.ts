import type { Assignment } from '../change/assignment.js';
import { collect } from '../change/collect.js';
import type { Models } from '../engine/models.js';
import type { Finding } from '../findings/finding.js';
import { findingsOf } from '../findings/ledger.js';
import { type FixPlan, planFixes } from '../passes/fix/plan.js';
import { jobLimit } from '../passes/spend-limit.js';
import { readWorkFiles, writeWorkFiles } from '../repo/work-tree.js';
import { Problem } from '../support/errors.js';
import type { Known } from './known.js';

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

/** Edits the files below `root`, which the assignment's head must describe. It stages and commits nothing. */
export async function fixLocally(
  findings: Finding[],
  assignment: Assignment,
  models: Models,
  root: string,
): Promise<FixPlan> {
  const collected = await collect(assignment);
  const { options, bench, headFiles, tools, host } = collected;
  const plan = await planFixes(findings, collected, {
    bench,
    startEngine: () => models.start(jobLimit(options), tools),
    read: (paths) => readWorkFiles(root, headFiles, paths),
  });
  host.signal.throwIfAborted();
  if (!options.dryRun) await writeWorkFiles(root, plan.originals, plan.files);
  return plan;
}
