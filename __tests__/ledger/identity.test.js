import { apply } from '../../src/ledger/apply.js';
import { EMPTY_LEDGER, findingsOf } from '../../src/ledger/ledger.js';
import { claimed, claimOf, commitAt, followedTo, newFinding, placeAt, visitOf } from '../harness/ledger.js';

const known = newFinding();
const { id } = known;
const open = claimed(EMPTY_LEDGER, visitOf(1), [claimOf()]);
const dismissed = apply(open, { kind: 'dismissed', id, key: 'command', by: 'ann', reason: '' });
const valuesOf = (ledger, ...keys) => findingsOf(ledger).map((finding) => keys.map((key) => finding[key]));

/** The ledger after a push that leaves the known finding's lines as `lines` says, and a review with these claims. */
function afterPush(ledger, lines, ...claims) {
  const followed = apply(ledger, followedTo(id, visitOf(2), placeAt(commitAt(2), 15, lines)));
  const answer = claims.map((fields) => claimOf({ commit: commitAt(2), ...fields }));
  return claimed(followed, visitOf(2), answer);
}

const reworded = { summary: 'Other words' };
const another = { ...reworded, category: 'security' };
const elsewhere = { ...another, line: 40, quoteDigest: 'other' };

test.each([
  ['the same claim', 'intact', {}, 'same', 'same'],
  ['other words', 'intact', reworded, 'same', 'new'],
  ['another category', 'intact', { category: 'security' }, 'same', 'same'],
  ['another defect on the line', 'intact', another, 'new', 'new'],
  ['same_as under other words and category', 'intact', { ...another, sameAs: id }, 'same', 'same'],
  ['same_as on other lines', 'intact', { ...elsewhere, sameAs: id }, 'same', 'same'],
  ['same_as in another file', 'intact', { file: 'src/other.js', sameAs: id }, 'new', 'new'],
  ['same_as with an unknown id', 'intact', { ...elsewhere, sameAs: 'pm-000000000000' }, 'new', 'new'],
  ['a less severe claim', 'intact', { severity: 'minor' }, 'same', 'same'],
  ['a more severe claim', 'intact', { severity: 'critical' }, 'new', 'new'],
  ['a more severe claim with same_as', 'intact', { severity: 'critical', sameAs: id }, 'new', 'new'],
  ['a second copy', 'intact', { line: 40 }, 'new', 'new'],
  ['a second copy with same_as', 'intact', { line: 40, sameAs: id }, 'new', 'new'],
  ['a copy, when the first was edited', 'edited', { line: 40 }, 'new', 'new'],
  ['a copy with same_as, when the first was edited', 'edited', { line: 40, sameAs: id }, 'same', 'same'],
  ['the edited line', 'edited', { quoteDigest: 'edited' }, 'same', 'same'],
  ['other code where the line was deleted', 'gone', { quoteDigest: 'other' }, 'new', 'new'],
])('%s (lines %s), beside an open and a dismissed finding', (_, lines, claim, ifOpen, ifDismissed) => {
  const expected = (state, identity) => (identity === 'same' ? [[state]] : [[state], ['open']]);
  expect(valuesOf(afterPush(open, lines, claim), 'state')).toEqual(expected('open', ifOpen));
  expect(valuesOf(afterPush(dismissed, lines, claim), 'state')).toEqual(expected('dismissed', ifDismissed));
});

test('a less severe claim does not lower an open finding', () => {
  expect(valuesOf(afterPush(open, 'intact', { severity: 'nit' }), 'severity')).toEqual([['major']]);
});

test('one dismissal does not cover two claims', () => {
  const ledger = afterPush(dismissed, 'intact', { ...another, sameAs: id }, { sameAs: id });
  expect(valuesOf(ledger, 'state', 'summary')).toEqual([
    ['dismissed', known.summary],
    ['open', another.summary],
  ]);
});

test('two defects on one line stay two, in one answer and in the next run', () => {
  const pair = ['Negative total', 'Rounding is lost'].map((summary) => claimOf({ summary }));
  const first = claimed(EMPTY_LEDGER, visitOf(1), [...pair, pair[0]]);
  expect(valuesOf(first, 'summary')).toEqual([['Negative total'], ['Rounding is lost']]);
  expect(claimed(first, visitOf(1), pair.toReversed())).toEqual(first);
});

test.each([
  ['major', 'critical'],
  ['critical', 'major'],
])('what one review rates %s and then %s counts once, at its worst', (first, second) => {
  const answers = [{ severity: first }, { severity: second, ...reworded }, { line: 90 }].map((each) => [claimOf(each)]);
  expect(valuesOf(claimed(EMPTY_LEDGER, visitOf(1), ...answers), 'line', 'severity')).toEqual([
    [15, 'critical'],
    [90, 'major'],
  ]);
});

test('a withdrawn finding returns only after its code has changed', () => {
  const withdrawn = apply(open, { kind: 'withdrawn', id, key: 'reply', reason: '', head: commitAt(1), grounds: [] });
  expect(valuesOf(afterPush(withdrawn, 'intact', {}), 'id', 'state')).toEqual([[id, 'rejected']]);
  expect(valuesOf(afterPush(withdrawn, 'edited', { quoteDigest: 'edited' }), 'id', 'state')).toEqual([[id, 'open']]);
});

test('a fix in another file is undone when its grounds fall away', () => {
  const grounds = [{ file: 'a.js', lines: [], change: null, inDiff: true }];
  const fixed = apply(open, { kind: 'called fixed', id, visit: visitOf(2), grounds });
  const followed = followedTo(id, visitOf(3), placeAt(commitAt(3), 15), { grounds });
  expect(valuesOf(apply(fixed, followed), 'state')).toEqual([['fixed']]);
  expect(valuesOf(apply(fixed, { ...followed, groundsHold: false }), 'state', 'round')).toEqual([['open', 1]]);
});
