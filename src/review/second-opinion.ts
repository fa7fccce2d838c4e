import { readFileSync } from 'node:fs';
import type { Rules } from '../config/rules.js';
import type { Budget } from '../engine/budget.js';
import { asData, sections } from '../engine/prompt-text.js';
import type { Finding } from '../generated/state.js';
import { validateVerdicts } from '../generated/validators.cjs';
import { linesOf } from '../repo/diff.js';
import { groupBy } from '../support/lists.js';
import { clip, count, squeeze } from '../support/text.js';
import { rangeOf } from './anchor.js';
import { numberedLine } from './diff-text.js';
import type { Job } from './job.js';
import { findingInBrief } from './prompt.js';
import { atLeast } from './severity.js';
import type { Sources } from './sources.js';

const BRIEF = readFileSync(new URL('./prompts/second-opinion.md', import.meta.url), 'utf8');
const FINDINGS_PER_RUN = 12;
const LINES_AROUND = 25;

/** Marks the new findings that a second run must confirm. The mark stays until one has. */
export function markUnconfirmed(findings: Finding[], fresh: Set<string>, { settings, options }: Job): Finding[] {
  const threshold = ({ none: 'none', blocking: options.failOn, all: 'nit' } as const)[settings.verify];
  return findings.map(({ unconfirmed, ...finding }) => {
    const due =
      finding.state === 'open' && (fresh.has(finding.id) || unconfirmed) && atLeast(finding.severity, threshold);
    return due ? { ...finding, unconfirmed: true } : finding;
  });
}

/** Has a fresh run try to refute each unconfirmed finding. */
export async function secondOpinion(
  findings: Finding[],
  sources: Sources,
  rules: Rules,
  budget: Budget | undefined,
  { host, options }: Job,
): Promise<{ findings: Finding[]; errors: string[] }> {
  const due = findings.filter(({ unconfirmed }) => unconfirmed);
  if (!budget || options.dryRun || due.length === 0) return { findings, errors: [] };
  const groups = [...groupBy(due.entries(), ([index]) => Math.floor(index / FINDINGS_PER_RUN)).values()].map((group) =>
    group.map(([, finding]) => finding),
  );
  host.log.info(`Asking for a second opinion on ${count(due.length, 'finding')}`);
  const outcomes = await budget.askAll(
    groups.map((group) => ({
      weight: group.length,
      question: () => ({
        label: 'Second opinion',
        system: sections(['', BRIEF], ["The team's rules", rules.general]),
        prompt: sections(
          ["The team's rules for some of these files", rules.forFiles(group.map(({ file }) => file))],
          ['The findings', asData(group.map((finding) => evidence(finding, sources)).join('\n\n'))],
        ),
        validate: validateVerdicts,
        useTools: true,
      }),
    })),
  );

  const judged = new Map<string, Finding>();
  for (const [index, { answer }] of outcomes.entries()) {
    for (const finding of answer ? (groups[index] ?? []) : []) {
      // A finding that got no verdict was not refuted.
      const verdict = answer?.verdicts.find(({ id }) => id === finding.id);
      const reason = `Refuted by a second opinion: ${clip(squeeze(host.secrets.redact(verdict?.reason ?? '')), 400)}`;
      judged.set(finding.id, {
        ...finding,
        unconfirmed: false,
        ...(verdict?.holds === false && { state: 'rejected', reason }),
      });
    }
  }
  return {
    findings: findings.map((finding) => judged.get(finding.id) ?? finding),
    errors: outcomes.flatMap(({ stop }) => (stop ? [`The second opinion did not finish. ${stop.message}`] : [])),
  };
}

function evidence(finding: Finding, { changes }: Sources): string {
  const { first, last } = rangeOf(finding);
  const nearby = (changes.get(finding.file)?.hunks ?? [])
    .flatMap(linesOf)
    .filter((line) => line[finding.side] >= first - LINES_AROUND && line[finding.side] <= last + LINES_AROUND);
  const diff =
    nearby.length > 0
      ? `The diff around it:\n${clip(nearby.map(numberedLine).join('\n'), 8000)}`
      : 'These lines are not in the diff.';
  return `### ${findingInBrief(finding)}\n${finding.detail}\nIt quotes:\n${finding.quote}\n${diff}`;
}
