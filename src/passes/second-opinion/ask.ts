import { readFileSync } from 'node:fs';
import { numberedLine } from '../../change/diff-text.js';
import type { Collected } from '../../change/collect.js';
import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import type { LedgerEvent } from '../../findings/events.js';
import type { Finding } from '../../findings/finding.js';
import { rangeOf } from '../../findings/range.js';
import { blocks } from '../../findings/verdict.js';
import type { Visit } from '../../findings/visit.js';
import { validateVerdicts } from '../../generated/validators.cjs';
import { type Change, linesOf } from '../../repo/diff.js';
import { groupBy } from '../../support/lists.js';
import { clip, count, printable, squeeze } from '../../support/text.js';
import { findingInBrief } from '../prompt-parts.js';

const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');
const FINDINGS_PER_RUN = 12;
const LINES_AROUND = 25;

/** It is asked of the ledger each time, so a gate that is turned on later also gets its second opinion. */
export function awaitingSecondOpinion(findings: Finding[], { settings: { verify }, options }: Collected): Finding[] {
  return findings.filter((finding) => {
    const anyOpen = verify === 'all' || finding.evidenceIsMissing;
    return verify !== 'none' && !finding.confirmed && blocks(finding, anyOpen ? 'nit' : options.failOn);
  });
}

/** Has a fresh run try to refute each of these findings. */
export async function askSecondOpinion(
  due: Finding[],
  engine: BudgetedEngine,
  { host, rules, changes }: Collected,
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
      const reason = clip(squeeze(host.secrets.redact(verdict.reason)), 400);
      return { kind: 'rejected', id, visit, cause: 'second-opinion', reason };
    }),
  );
  return {
    events,
    errors: outcomes.flatMap(({ stop }) => (stop ? [`The second opinion did not finish. ${stop.message}`] : [])),
  };
}

function caseFor(finding: Finding, changes: Change[]): string {
  const { first, last } = rangeOf(finding);
  const nearby = (changes.find(({ path }) => path === finding.file)?.hunks ?? [])
    .flatMap(linesOf)
    .filter((line) => line[finding.side] >= first - LINES_AROUND && line[finding.side] <= last + LINES_AROUND);
  const diff =
    nearby.length > 0
      ? `The diff around it:\n${clip(nearby.map(numberedLine).join('\n'), 8000)}`
      : 'These lines are not in the diff.';
  return `### ${findingInBrief(finding)}\n${finding.detail}\nIt quotes:\n${finding.quote}\n${stepsOf(finding)}${diff}`;
}

function stepsOf({ evidence, evidenceIsMissing }: Finding): string {
  if (evidenceIsMissing) return 'None of the code that it cited as evidence is in the commit.\n';
  const steps = evidence.map(
    ({ file, line, quote, note }) => `- ${printable(file)}:${line}: ${squeeze(quote)} | ${note}\n`,
  );
  return steps.length > 0 ? `Its evidence, found in the commit:\n${steps.join('')}` : '';
}
