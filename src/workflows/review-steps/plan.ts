import { type Attention, follow } from '../../change/follow.js';
import { makePlan, type Plan } from '../../change/plan.js';
import { applyAll } from '../../findings/apply.js';
import type { Finding } from '../../findings/finding.js';
import { findingsOf, type Ledger } from '../../findings/ledger.js';
import { basisOf } from '../../passes/review/question.js';
import { selectedFindings, type Work } from './work.js';

/** What is left to review, and the earlier findings as the model will be shown them. */
export async function planReview(work: Work): Promise<{ plan: Plan; known: Finding[] }> {
  const { scope, selection, rules, sourcesOf, job, memory, visit } = work;
  const { ledger } = memory;
  const findings = selectedFindings(work);
  const planWith = (again: (path: string) => boolean): Plan =>
    makePlan(scope, basisOf(rules, job), ledger.review?.value.digests ?? [], again, selection.hasFile);
  const plan = planWith(() => job.mode === 'full');
  // This is only a view. The findings are followed for good after the model has answered, when more may be known.
  const events = await follow(findings, await sourcesOf(findings), attentionOf(plan, findings), visit, job);
  const view = applyAll(ledger, events);
  const doubted = job.access.account && job.mode === 'changed' ? filesOfDoubtedFixes(ledger, view, scope.included) : [];
  return {
    plan: doubted.length > 0 ? planWith((path) => doubted.includes(path)) : plan,
    known: findingsOf(view).filter(selection.hasFinding),
  };
}

/** A finding reopens when any file of its fix leaves. If others stay, only a model can tell whether the fix did. */
function filesOfDoubtedFixes(before: Ledger, after: Ledger, inScope: { path: string }[]): string[] {
  return findingsOf(before).flatMap((finding) => {
    if (finding.state !== 'fixed' || after.findings.get(finding.id)?.state !== 'open') return [];
    const staying = finding.ending.fixedBy.filter((fixer) => inScope.some(({ path }) => path === fixer));
    return staying.length > 0 && staying.length < finding.ending.fixedBy.length ? [finding.file, ...staying] : [];
  });
}

export function attentionOf({ batches }: Plan, shown: Finding[]): Attention {
  const ids = new Set(shown.map(({ id }) => id));
  return { files: new Set(batches.flat().map(({ change }) => change.path)), shown: ({ id }) => ids.has(id) };
}
