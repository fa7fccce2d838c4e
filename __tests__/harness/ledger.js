import { NO_USAGE } from '../../src/engine/engine.js';
import { apply } from '../../src/ledger/apply.js';
import { EMPTY_LEDGER, findingsOf, noReviewOf } from '../../src/ledger/ledger.js';
import { verdictOf } from '../../src/ledger/verdict.js';
import { reportOf } from '../../src/output/report.js';
import { readOptions } from '../../src/settings/options.js';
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
  const seen = { commit, files: null };
  return { ...percentBug(), ...placeAt(commit, line, 'intact', file), ...checked, seen, ...fields };
}

/** The ledger after one review, with one list of claims for each model run. */
export const claimed = (ledger, visit, ...answers) => apply(ledger, { kind: 'claimed', visit, answers });

export const newFinding = (fields) => findingsOf(claimed(EMPTY_LEDGER, visitOf(1), [claimOf(fields)]))[0];

export const wholeReview = (head, fields) => ({
  ...noReviewOf({ head, baseBranch: null }),
  base: commitAt(0),
  whole: true,
  errors: [],
  ...fields,
});

export function followedTo(id, visit, place, fields) {
  return {
    kind: 'followed',
    id,
    visit,
    place,
    causes: [place.file],
    evidence: [],
    grounds: [],
    groundsHold: true,
    inDiff: true,
    quoteIsThere: place.lines === 'intact',
    unwanted: null,
    ...fields,
  };
}

export function reportAfter(ledger, review, failOn) {
  const options = readOptions((name) => ({ 'fail-on': failOn })[name]);
  const verdict = verdictOf({ head: review.head, findings: findingsOf(ledger), review, failOn });
  return reportOf(ledger, { review, verdict, options, usage: NO_USAGE });
}
