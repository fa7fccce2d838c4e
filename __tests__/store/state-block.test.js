import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { apply } from '../../src/ledger/apply.js';
import { byId, EMPTY_LEDGER, findingsOf } from '../../src/ledger/ledger.js';
import { readSummary, stateBlock } from '../../src/store/state-block.js';
import { digest } from '../../src/support/text.js';
import { newPull, played, steps } from '../harness/ledger-runs.js';
import { commitAt, newFinding, wholeReview } from '../harness/ledger.js';
import { largeTest, seeded } from '../harness/setup.js';

const MAX_CHARS = 50_000;
const fixture = (name) => readFileSync(`__tests__/fixtures/${name}`, 'utf8');
const many = (length, make) => Array.from({ length }, (_, i) => make(i));
const noise = (seed, length) => many(length / 16, (i) => digest(seed, i)).join(' ');
const tracked = (i, fields) => ({ ...newFinding({ quoteDigest: digest('code', i) }), placement: 'inline', ...fields });
const ledgerOf = (findings, review) =>
  apply(
    { ...EMPTY_LEDGER, findings: byId(findings) },
    { kind: 'reviewed', at: 1, review: wholeReview(commitAt(1), review) },
  );

test('any text survives the round trip, and a damaged state is never misread', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('-->\n<!-- proofmark:state 2 x y -->'));
  const finding = fc.record({ file: text, summary: text, detail: text, line: fc.nat(), suggestion: fc.option(text) });
  fc.assert(
    fc.property(fc.array(finding), fc.nat(), (fields, place) => {
      const ledger = ledgerOf(fields.map((each, i) => tracked(i, each)));
      const block = stateBlock(ledger);
      expect(readSummary(`Summary\n${block}`.replaceAll('\n', '\r\n')).ledger).toEqual(ledger);
      const at = place % block.length;
      for (const damaged of [block.slice(0, at), `${block.slice(0, at)}A${block.slice(at + 1)}`])
        expect([undefined, ledger]).toContainEqual(readSummary(damaged).ledger);
    }),
    seeded(50),
  );
});

test('a ledger survives the round trip after any history', () => {
  fc.assert(
    fc.property(steps(16), (script) => {
      const { stored } = played(newPull(), script, 'run');
      expect(readSummary(stateBlock(stored)).ledger).toEqual(stored);
    }),
    seeded(50),
  );
});

test('overrides survive the round trip, whatever their reasons say', () => {
  const reason = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('-->\n<!-- proofmark:state 3 x y -->'));
  fc.assert(
    fc.property(fc.array(reason, { minLength: 1 }), (reasons) => {
      const overrides = Object.fromEntries(reasons.map((each, i) => [commitAt(i), { by: 'ann', reason: each }]));
      const ledger = { ...ledgerOf([tracked(1)]), overrides };
      expect(readSummary(stateBlock(ledger)).ledger).toEqual(ledger);
    }),
    seeded(50),
  );
});

test.each([
  ['on its own line', '\n\nAsk Ann about this.'],
  ['straight after it', ' Ask Ann.'],
  ['with CRLF and a comment', '\r\n\r\n<!-- mine -->\r\nAsk Ann.'],
])("a person's note after the state, %s, is kept and so is the state", (_, note) => {
  const ledger = ledgerOf([tracked(1)]);
  expect(readSummary(`Summary${stateBlock(ledger)}${note}\n`)).toEqual({ text: 'Summary', ledger, note });
  expect(readSummary(fixture('summary-v1.md').trimEnd() + note)).toMatchObject({ ledger: expect.any(Object), note });
});

test('a state of an unknown format is not read', () => {
  expect(readSummary(stateBlock(EMPTY_LEDGER).replace('state 3', 'state 4')).ledger).toBeUndefined();
});

describe('a ledger that is too large', () => {
  const digests = many(1500, (i) => digest('file', i)).sort();
  const pathOf = (i) => `packages/p${i % 40}/src/file${i}.ts`;
  const wordy = (i, fields) => {
    const where = { file: pathOf(i), pathAtCommit: pathOf(i), causes: [pathOf(i)] };
    return tracked(i, { ...where, summary: noise(i, 96), detail: noise(`detail ${i}`, 1600), ...fields });
  };
  function shrunk(ledger) {
    const block = stateBlock(ledger);
    expect(block.length).toBeLessThanOrEqual(MAX_CHARS);
    return readSummary(block).ledger;
  }

  largeTest('with 500 findings and 10,000 files loses prose and keeps identity', () => {
    const findings = many(500, (i) => wordy(i));
    const files = many(10_000, (i) => ({ path: pathOf(i), state: 'reviewed' }));
    const fileCounts = { reviewed: 10_000, unchanged: 0, unreviewed: 0, skipped: 0 };
    const ledger = shrunk(ledgerOf(findings, { digests, files, fileCounts }));
    const identity = (each) =>
      ['id', 'file', 'line', 'quoteDigest', 'category', 'severity', 'state'].map((key) => each[key]);
    expect(ledger.review.value).toMatchObject({ digests, fileCounts, whole: true });
    expect(findingsOf(ledger).map(identity)).toEqual(findings.map(identity));
  });

  largeTest.each([
    ['few', 100, []],
    ['many', 200, digests],
  ])('with %s reviewed files keeps the detail of the newest summary-only findings', (_, amount, reviewed) => {
    const findings = many(amount, (i) => wordy(i, { placement: i % 2 ? 'summary' : 'inline', openedAt: i }));
    const detailed = findingsOf(shrunk(ledgerOf(findings, { digests: reviewed }))).filter(({ detail }) => detail);
    expect(detailed.length).toBeGreaterThan(2);
    expect(detailed).toEqual(findings.filter(({ placement }) => placement === 'summary').slice(-detailed.length));
  });

  largeTest('keeps its overrides', () => {
    const overrides = { [commitAt(1)]: { by: 'ann', reason: 'No credit.' } };
    expect(shrunk({ ...ledgerOf(many(3000, (i) => tracked(i))), overrides }).overrides).toEqual(overrides);
  });

  largeTest('forgets dismissals last, and then counts nothing as reviewed', () => {
    const dismissed = tracked('last', { state: 'dismissed', ending: { by: 'ann', reason: '', thread: null } });
    const ledger = shrunk(ledgerOf([...many(3000, (i) => tracked(i)), dismissed], { digests: ['x'] }));
    expect(ledger.findings.size).toBeLessThan(3000);
    expect(ledger).toMatchObject({ review: { value: { digests: [], whole: false } }, lastWhole: null });
    expect(ledger.findings.get(dismissed.id).ending).toEqual(dismissed.ending);
  });
});
