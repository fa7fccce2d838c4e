import type { FindingFormat2 } from '../generated/state-2.js';
import { validateStateFormat2 } from '../generated/validators.cjs';
import type { Finding, FindingState, Ground } from '../ledger/finding.js';
import { byId, EMPTY_LEDGER, findingsOf, type Ledger } from '../ledger/ledger.js';

export function fromFormat2(stored: unknown): Ledger | undefined {
  if (!validateStateFormat2(stored)) return undefined;
  const { review, lastWhole, triage, pausedBy, spend, taken, labelled, requested } = stored;
  const findings = stored.findings.map(
    ({ id, said, place, standing, history: { taken: handledKeys, ...history } }): Finding => {
      const checked = checkedAt(review?.value.head ?? place.commit, { ...place, ...history });
      return { id, ...said, ...place, ...standingOf(standing), ...history, handledKeys, ...checked };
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
    leases: {},
    overrides: {},
    versions: [],
    pushedBy: null,
    labelled,
    requested,
  };
}

export function findingFromFormat2(stored: unknown): Finding | undefined {
  return findingsOf(fromFormat2({ ...EMPTY_LEDGER, taken: [], findings: [stored] }) ?? EMPTY_LEDGER)[0];
}

/** The older formats did not record where the model last saw a defect. While its lines stood, that was the last review. */
export function checkedAt(
  head: string,
  { lines, changedAtCommit }: Pick<Finding, 'lines' | 'changedAtCommit'>,
): Pick<Finding, 'checkedAtCommit' | 'seen'> {
  return { checkedAtCommit: head, seen: { commit: lines === 'intact' ? head : changedAtCommit, files: null } };
}

/** Of a fix, the older formats kept only the files whose review showed it. */
export const groundsIn = (files: string[]): Ground[] =>
  files.map((file) => ({ file, lines: [], change: null, inDiff: true }));

function standingOf({ state, ending }: FindingFormat2['standing']): FindingState {
  if (state === 'rejected') return { state, ending: { ...ending, grounds: [] } };
  if (state !== 'fixed') return { state, ending } as FindingState;
  const { fixedBy, ...fix } = ending;
  return { state, ending: { ...fix, grounds: groundsIn(fixedBy) } };
}
