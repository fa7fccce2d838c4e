import type { FindingFormat3, StateFormat3 } from '../generated/state-3.js';
import { validateStateFormat3 } from '../generated/validators.cjs';
import type { Finding, FindingState } from '../ledger/finding.js';
import { byId, EMPTY_LEDGER, findingsOf, type Ledger } from '../ledger/ledger.js';

export function toFormat3({
  findings,
  handledKeys: taken,
  overrides,
  versions,
  pushedBy,
  ...common
}: Ledger): StateFormat3 {
  const { review, lastWhole, triage, pausedBy, spend, leases, labelled, requested } = common;
  return {
    findings: [...findings.values()].map(findingToFormat3),
    ...{ review, lastWhole, triage, pausedBy, spend, taken, leases, labelled, requested },
    ...(Object.keys(overrides).length > 0 && { overrides }),
    ...(versions.length > 0 && { versions }),
    ...(pushedBy && { pushedBy }),
  };
}

export function fromFormat3(stored: unknown): Ledger | undefined {
  if (!validateStateFormat3(stored)) return undefined;
  const { review, lastWhole, triage, pausedBy, spend, taken, leases, labelled, requested } = stored;
  const { overrides = {}, versions = [], pushedBy = null } = stored;
  const findings = stored.findings.map(
    ({ id, said, place, standing, history: { taken: handledKeys, ...history }, checked, proof }): Finding => {
      return { id, ...said, ...place, ...standing, ...history, handledKeys, ...checked, ...(proof && { proof }) };
    },
  );
  return {
    findings: byId(findings),
    review,
    lastWhole,
    triage,
    pausedBy,
    spend,
    handledKeys: taken,
    leases,
    labelled,
    requested,
    overrides,
    versions,
    pushedBy,
  };
}

export function findingToFormat3(finding: Finding): FindingFormat3 {
  const { id, severity, category, summary, detail, suggestion, quote, quoteDigest, evidence, evidenceIsMissing } =
    finding;
  const { file, side, line, end_line, commit, pathAtCommit, lines, anchor, checkedAtCommit, seen } = finding;
  const {
    changedAtCommit,
    openedAt,
    diffDigest,
    causes,
    placement,
    confirmed,
    round,
    handledKeys: taken,
    version,
  } = finding;
  const { reopened, listedAt } = finding;
  const marks = { ...(reopened && { reopened }), ...(listedAt && { listedAt }) };
  return {
    id,
    said: { severity, category, summary, detail, suggestion, quote, quoteDigest, evidence, evidenceIsMissing },
    place: { file, side, line, end_line, commit, pathAtCommit, lines, anchor },
    standing: { state: finding.state, ending: finding.ending } as FindingState,
    history: { changedAtCommit, openedAt, diffDigest, causes, placement, confirmed, round, taken, version, ...marks },
    checked: { checkedAtCommit, seen },
    ...(finding.proof && { proof: finding.proof }),
  };
}

export function findingFromFormat3(stored: unknown): Finding | undefined {
  return findingsOf(fromFormat3({ ...toFormat3(EMPTY_LEDGER), findings: [stored] }) ?? EMPTY_LEDGER)[0];
}
