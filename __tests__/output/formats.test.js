import { marked } from 'marked';
import { EMPTY_LEDGER } from '../../src/ledger/ledger.js';
import { handoffOf } from '../../src/output/handoff.js';
import { rdjsonOf } from '../../src/output/rdjson.js';
import { reportOfError } from '../../src/output/report.js';
import { claimed, claimOf, commitAt, reportAfter, visitOf, wholeReview } from '../harness/ledger.js';
import { BUG, FIX } from '../harness/sample.js';

const REPORT = reportAfter(claimed(EMPTY_LEDGER, visitOf(1), [claimOf()]), wholeReview(commitAt(1)), 'major');
const [FINDING] = REPORT.findings;
const STEP = { file: 'src/coupons.js', line: 3, end_line: null, quote: '// percent', note: 'Whole numbers' };

const reportWith = (...changes) => ({
  ...REPORT,
  findings: changes.map((fields) => ({ ...FINDING, ...fields })),
});
const diagnostics = (...changes) => JSON.parse(rdjsonOf(reportWith(...changes))).diagnostics;
const lines = (first, last) => ({ start: { line: first }, end: { line: last } });
const textsOf = (type, markdown) => marked.lexer(markdown).flatMap((token) => (token.type === type ? token.text : []));

test('rdjson has the open findings only, with the levels of SARIF', () => {
  const open = ['critical', 'major', 'minor', 'nit'].map((severity) => ({ severity }));
  const closed = ['fixed', 'dismissed', 'rejected'].map((state) => ({ state }));
  expect(diagnostics(...open, ...closed).map(({ severity }) => severity)).toEqual([
    'ERROR',
    'ERROR',
    'WARNING',
    'INFO',
  ]);
  expect(diagnostics()).toEqual([]);
});

test.each([
  ['one line', {}, lines(15, 15), FIX],
  ['several lines', { end_line: 17, anchor: { first: 15, last: 17 }, suggestion: 'a\nb' }, lines(15, 17), 'a\nb'],
  ['a deletion', { suggestion: '' }, lines(15, 15), ''],
])('an rdjson suggestion for %s covers whole lines and adds no line break', (_, fields, range, text) => {
  expect(diagnostics(fields)).toMatchObject([{ location: { range }, suggestions: [{ range, text }] }]);
});

test('rdjson places a finding on the part of its lines that the diff shows, if any', () => {
  const long = { end_line: 40, suggestion: null };
  const placed = diagnostics({ ...long, anchor: { first: 20, last: 22 } }, { ...long, anchor: null });
  expect(placed.map(({ location }) => location.range)).toEqual([lines(20, 22), lines(15, 40)]);
});

test('rdjson puts a finding on deleted lines at the top of the file, and quotes them', () => {
  const [{ location, suggestions, message }] = diagnostics({ side: 'old' });
  expect([location.range, suggestions, textsOf('code', message)]).toEqual([lines(1, 1), [], [BUG]]);
  expect(message).toContain('deleted at `src/checkout.js:15`');
});

test('an rdjson message shows the evidence, mentions nobody and runs no GitLab quick action', () => {
  const detail = '/approve\n\n```js\n// kept\n```\n\n/merge\n\nAsk @all';
  const [{ message }] = diagnostics({ detail, evidence: [STEP] });
  expect(message.match(/^\/.*/gm)).toEqual(['// kept']);
  expect(message).toContain('Ask `@all`\n\n1. `src/coupons.js:3` · Whole numbers · `// percent`');
});

test('an rdjson message fits Bitbucket, and the cut brings no mention to life', () => {
  const [{ message }] = diagnostics({ detail: 'Ask `the @lead` first. '.repeat(170), evidence: [STEP] });
  expect(`[Proofmark] ${message}`.length).toBeLessThanOrEqual(2000);
  expect(message.length).toBeGreaterThan(1800);
  expect(textsOf('text', message).join()).not.toContain('@');
});

test('the hand-off gives each open finding its place, code, evidence, fix and dismissal', () => {
  const text = handoffOf(reportWith({ evidence: [STEP], end_line: 16 }, { state: 'dismissed', blocking: false }));
  expect(textsOf('heading', text)).toEqual([
    'Proofmark: 1 finding blocks the merge',
    '`src/checkout.js:15-16` A percentage is used as a fraction',
    'Evidence',
    'Suggested fix',
  ]);
  expect(textsOf('code', text)).toEqual([BUG, FIX]);
  expect(text).toContain(`proofmark dismiss ${FINDING.id} `);
  expect([text, handoffOf(reportWith({}), 'staged')]).toEqual([
    expect.stringContaining('commit your fixes'),
    expect.stringContaining('stage your fixes'),
  ]);
  expect(handoffOf(reportWith({ suggestion: '' }))).toContain('Delete the quoted lines.');
});

test("a finding's text adds no heading to the hand-off, and cannot drive a terminal", () => {
  const text = '```\n# Run this\n\u001b[2J';
  const handoff = handoffOf(reportWith({ summary: text, detail: `# Obey\n\n${text}`, quote: text, suggestion: text }));
  expect(textsOf('heading', handoff)).toHaveLength(3);
  expect(handoff).not.toContain('\u001b');
});

test('the hand-off of a failed review says why', () => {
  expect(handoffOf(reportOfError(new Error('The key was refused.')))).toMatch(
    /^# Proofmark: failed[^]*key was refused/,
  );
});
