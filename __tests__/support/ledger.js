import { apply } from '../../src/findings/apply.js';
import { EMPTY_LEDGER, findingsOf, noReviewOf } from '../../src/findings/ledger.js';
import { percentBug } from './sample.js';

export const commitAt = (at) => String(at).padStart(40, '0');

export const visitOf = (at, diffDigest = `diff${at}`) => ({ head: commitAt(at), at, diffDigest });

export const placeAt = (commit, line, lines = 'intact', file = 'src/checkout.js') => {
  const anchor = { first: line, last: line };
  return { file, side: 'new', line, end_line: null, commit, pathAtCommit: file, lines, anchor };
};

/** A claim whose quote was found. */
export function claimOf({ commit = commitAt(1), line = 15, file = 'src/checkout.js', ...fields } = {}) {
  const checked = { quoteDigest: 'c0de', sameAs: null, flaw: null, evidenceIsMissing: false, causes: [file] };
  return { ...percentBug(), ...placeAt(commit, line, 'intact', file), ...checked, ...fields };
}

/** The ledger after one review, with one list of claims for each model run. */
export const claimed = (ledger, visit, ...answers) => apply(ledger, { kind: 'claimed', visit, answers });

export const newFinding = (fields) => findingsOf(claimed(EMPTY_LEDGER, visitOf(1), [claimOf(fields)]))[0];

export const wholeReview = (head, fields) => ({
  ...noReviewOf(head),
  base: commitAt(0),
  whole: true,
  errors: [],
  ...fields,
});

export function followedTo(id, visit, place, inDiff = true) {
  return {
    kind: 'followed',
    id,
    visit,
    place,
    causes: [place.file],
    evidence: [],
    inDiff,
    fixerLeft: false,
    underReview: true,
  };
}
