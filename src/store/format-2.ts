import type { Finding, Standing } from '../findings/finding.js';
import { byId, EMPTY_LEDGER, findingsOf, type Ledger } from '../findings/ledger.js';
import type { FindingFormat2, StateFormat2 } from '../generated/state-2.js';
import { validateStateFormat2 } from '../generated/validators.cjs';

export function toFormat2(ledger: Ledger): StateFormat2 {
  return { ...ledger, findings: findingsOf(ledger).map(findingToFormat2) };
}

export function fromFormat2(stored: unknown): Ledger | undefined {
  if (!validateStateFormat2(stored)) return undefined;
  const { review, lastWhole, triage, pausedBy, spend, taken, labelled, requested } = stored;
  const findings = stored.findings.map(({ id, said, place, standing, history }): Finding => {
    return { id, ...said, ...place, ...standing, ...history };
  });
  return { findings: byId(findings), review, lastWhole, triage, pausedBy, spend, taken, labelled, requested };
}

export function findingToFormat2(finding: Finding): FindingFormat2 {
  const { id, severity, category, summary, detail, suggestion, quote, quoteDigest, evidence, evidenceIsMissing } =
    finding;
  const { file, side, line, end_line, commit, pathAtCommit, lines, anchor } = finding;
  const { changedAtCommit, openedAt, diffDigest, causes, placement, confirmed, round, taken, version } = finding;
  return {
    id,
    said: { severity, category, summary, detail, suggestion, quote, quoteDigest, evidence, evidenceIsMissing },
    place: { file, side, line, end_line, commit, pathAtCommit, lines, anchor },
    standing: { state: finding.state, ending: finding.ending } as Standing,
    history: { changedAtCommit, openedAt, diffDigest, causes, placement, confirmed, round, taken, version },
  };
}

export function findingFromFormat2(stored: unknown): Finding | undefined {
  return findingsOf(fromFormat2({ ...EMPTY_LEDGER, findings: [stored] }) ?? EMPTY_LEDGER)[0];
}
