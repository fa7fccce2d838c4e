import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { decodeState, encodeState } from '../src/store/state-block.js';
import { findingThreads } from '../src/store/finding-threads.js';
import { changeDigest, fold, unfold } from '../src/change/coverage.js';
import { reconcile } from '../src/findings/claims.js';
import { NO_STATE } from '../src/findings/ledger.js';
import { digest } from '../src/support/text.js';
import { percentBug } from './support/sample.js';
import { seeded } from './support/setup.js';

const SHA = 'a'.repeat(40);
const fixture = (name) => readFileSync(`__tests__/fixtures/${name}`, 'utf8');
const located = (fields) => ({ ...percentBug(), state: 'open', reason: null, code: 'c0de', commit: SHA, ...fields });
const tracked = (i, fields) =>
  located({
    id: `pm-${digest(i).slice(0, 12)}`,
    code: digest('code', i),
    since: SHA,
    seen: 's',
    causes: [],
    placement: 'inline',
    ...fields,
  });
const noise = (seed, length) => Array.from({ length: length / 16 }, (_, i) => digest(seed, i)).join(' ');

test('what format version 1 stored opens whole', () => {
  const state = JSON.parse(fixture('state-v1.json'));
  expect(decodeState(fixture('summary-v1.md'))).toEqual(state);
  const threads = findingThreads(
    { threads: [{ id: 1, path: 'src/checkout.js', body: fixture('comment-v1.md') }] },
    'review',
  );
  const { id, code, category, severity } = state.findings.find(({ file }) => file === 'src/checkout.js');
  expect(threads.get(id).marked).toMatchObject({ code, category, severity, state: 'dismissed' });
});

test('any state survives the round trip, and a damaged one is never misread', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('-->\n<!-- proofmark:state 1 x y -->'));
  const finding = fc.record({ file: text, summary: text, detail: text, line: fc.nat(), suggestion: fc.option(text) });
  fc.assert(
    fc.property(fc.array(finding), fc.nat(), (fields, place) => {
      const state = { ...NO_STATE, findings: fields.map((each, i) => tracked(i, each)) };
      const block = encodeState(state);
      expect(decodeState(`Summary\n${block}`.replaceAll('\n', '\r\n'))).toEqual(state);
      const at = place % block.length;
      for (const damaged of [block.slice(0, at), `${block.slice(0, at)}A${block.slice(at + 1)}`])
        expect([undefined, state]).toContainEqual(decodeState(damaged));
    }),
    seeded(200),
  );
});

test('with thousands of files and hundreds of findings, prose is cut and identity is kept', () => {
  const findings = Array.from({ length: 500 }, (_, i) =>
    tracked(i, { file: `packages/p${i % 40}/src/file${i}.ts`, summary: noise(i, 96), detail: noise(i, 1600) }),
  );
  const reviewed = Array.from({ length: 1500 }, (_, i) => digest('file', i));
  const block = encodeState({ ...NO_STATE, reviewed, findings });
  const identity = ({ id, file, code, category, severity, state }) => [id, file, code, category, severity, state];
  expect(block.length).toBeLessThanOrEqual(50_000);
  expect(decodeState(block).reviewed).toEqual(reviewed);
  expect(decodeState(block).findings.map(identity)).toEqual(findings.map(identity));
});

test('if findings must be forgotten, nothing counts as reviewed', () => {
  const block = encodeState({
    ...NO_STATE,
    reviewed: ['x'],
    findings: Array.from({ length: 3000 }, (_, i) => tracked(i)),
  });
  expect([block.length <= 50_000, decodeState(block).reviewed]).toEqual([true, []]);
});

test.each([
  ['one directory', (i) => `f${i}`],
  ['a directory each', (i) => `d${i}/f`],
  ['a tree', (i) => `d${i % 50}/f${i}`],
])('10,000 files in %s fold into few digests, and one change uncovers only its neighbours', (_, pathOf) => {
  const files = Array.from({ length: 10_000 }, (__, i) => ({ path: pathOf(i), digest: digest(i) }));
  const stored = fold(files, new Set(files.map((file) => file.digest)));
  expect(stored.length).toBeLessThanOrEqual(1500);
  files[5000].digest = 'changed';
  const covered = unfold(files, stored);
  const uncovered = files.filter((file) => !covered.has(file.digest));
  expect(uncovered).toContain(files[5000]);
  expect(uncovered.length).toBeLessThan(100);
});

test('the same line added in another place is another change', () => {
  const change = (...lines) => changeDigest({ path: 'a', hunks: [{ lines }] });
  expect(change(' far', ' a', '+check()', ' b')).toBe(change(' other', ' a', '+check()', ' b'));
  expect(change(' a', '+check()', ' b', ' c')).not.toBe(change(' a', ' b', '+check()', ' c'));
});

describe('reconciling', () => {
  const round = { head: SHA, seen: 'now', inDiff: () => true };
  const answer = (claims, earlier = [], paths = []) => ({ paths, claims, earlier });

  test('two problems on one line stay two, in one answer and in the next run', () => {
    const pair = [located({ summary: 'Negative total' }), located({ summary: 'Rounding is lost' })];
    const first = reconcile([], [answer([...pair, pair[0]])], round);
    expect(first.findings).toHaveLength(2);
    expect(reconcile(first.findings, [answer(pair.toReversed())], round)).toEqual({
      findings: first.findings,
      fresh: new Set(),
    });
  });

  test('what several runs report counts once, at its worst', () => {
    const { findings } = reconcile(
      [],
      [
        answer([located()]),
        answer([located({ severity: 'critical', summary: 'Other words' })]),
        answer([located({ line: 90 })]),
      ],
      round,
    );
    expect(findings.map(({ line, severity }) => [line, severity])).toEqual([
      [15, 'critical'],
      [90, 'major'],
    ]);
  });

  test("on a fix, the run that had the finding's file decides", () => {
    const known = tracked(1);
    const word = (status, paths) => answer([], [{ id: known.id, status }], paths);
    const stateAfter = (...answers) => reconcile([known], answers, round).findings[0].state;
    expect(stateAfter(word('open', []), word('fixed', [known.file]))).toBe('fixed');
    expect(stateAfter(word('open', []), word('fixed', []))).toBe('open');
  });
});
