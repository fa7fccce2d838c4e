import { readFileSync } from 'node:fs';
import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import { validateVerdicts } from '../../generated/validators.cjs';
import type { LedgerEvent } from '../../ledger/events.js';
import type { Finding } from '../../ledger/finding.js';
import { blocks } from '../../ledger/verdict.js';
import type { Visit } from '../../ledger/visit.js';
import { groupBy } from '../../support/lists.js';
import { clip, count, squeeze } from '../../support/text.js';
import { caseFor } from '../../workspace/prompt-parts.js';
import type { SendableFinding, Workspace } from '../../workspace/workspace.js';

const BRIEF = readFileSync(new URL('./second-opinion.md', import.meta.url), 'utf8');
const FINDINGS_PER_RUN = 12;

/** It is asked of the ledger each time, so a gate that is turned on later also gets its second opinion. */
export function awaitingSecondOpinion(
  findings: Finding[],
  { settings: { verify }, options, isSendable }: Workspace,
): SendableFinding[] {
  return findings.filter(isSendable).filter((finding) => {
    const anyOpen = verify === 'all' || finding.evidenceIsMissing;
    return verify !== 'none' && !finding.confirmed && blocks(finding, anyOpen ? 'nit' : options.failOn);
  });
}

/** Has a fresh run try to refute each of these findings. */
export async function askSecondOpinion(
  due: SendableFinding[],
  engine: BudgetedEngine,
  { host, rules, change: { changes } }: Workspace,
  visit: Visit,
): Promise<{ events: LedgerEvent[]; errors: string[] }> {
  const groups = [...groupBy(due.entries(), ([index]) => Math.floor(index / FINDINGS_PER_RUN)).values()].map((group) =>
    group.map(([, finding]) => finding),
  );
  host.log.info(`Asking for a second opinion on ${count(due.length, 'finding')}`);
  const outcomes = await engine.askAll(
    groups.map((group) => ({
      weight: group.length,
      question: () => ({
        label: 'Second opinion',
        system: sections(['', BRIEF], ["The team's rules", rules.general]),
        prompt: sections(
          ["The team's rules for some of these files", rules.forFiles(group.map(({ file }) => file))],
          ['The findings', asData(group.map((finding) => caseFor(finding, changes)).join('\n\n'))],
        ),
        validate: validateVerdicts,
        useTools: true,
      }),
    })),
  );

  const events = outcomes.flatMap(({ answer }, index) =>
    (answer ? (groups[index] ?? []) : []).map(({ id }): LedgerEvent => {
      // A finding that got no verdict was not refuted.
      const verdict = answer?.verdicts.find((each) => each.id === id);
      if (verdict?.holds !== false) return { kind: 'confirmed', id };
      const reason = clip(squeeze(verdict.reason), 400);
      return { kind: 'rejected', id, visit, cause: 'second-opinion', reason };
    }),
  );
  return {
    events,
    errors: outcomes.flatMap(({ stop }) => (stop ? [`The second opinion did not finish. ${stop.message}`] : [])),
  };
}
