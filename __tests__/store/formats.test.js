// What each release stored still opens.
import { readFileSync } from 'node:fs';
import { byId, EMPTY_LEDGER, findingsOf } from '../../src/ledger/ledger.js';
import { merge } from '../../src/ledger/merge.js';
import { findingThreads } from '../../src/store/finding-threads.js';
import { fromFormat3, toFormat3 } from '../../src/store/format-3.js';
import { readSummary, stateBlock } from '../../src/store/state-block.js';
import { reportAfter } from '../harness/ledger.js';

const fixture = (name) => readFileSync(`__tests__/fixtures/${name}`, 'utf8');

describe('format 1', () => {
  const state = JSON.parse(fixture('state-v1.json'));
  const { ledger } = readSummary(fixture('summary-v1.md'));

  test('a summary opens whole', () => {
    const report = reportAfter(ledger, ledger.review.value, 'none');
    const asStored = (finding) => {
      const reported = report.findings.find(({ id }) => id === finding.id);
      const { id, file, line, end_line, side, quote, severity, category, summary, detail, placement } = reported;
      return {
        ...{ id, file, line, end_line, side, quote, severity, category, summary, detail, placement },
        state: reported.state,
        reason: reported.reason,
        commit: reported.source.commit,
        suggestion: finding.suggestion,
        causes: finding.causes,
        code: finding.quoteDigest,
        since: finding.changedAtCommit,
        seen: finding.diffDigest,
        ...(finding.state === 'dismissed' && { dismissed_via: finding.ending.thread ? 'thread' : 'command' }),
        // The ledger tells copies apart by following their lines, so it does not count them.
        copies: expect.any(Number),
      };
    };
    expect({ ...state, reviewed: state.reviewed.toSorted() }).toEqual({
      head: report.head_sha,
      spent_usd: report.pr_cost_usd,
      summary: report.summary,
      triage: report.triage,
      reviewed: ledger.review.value.digests,
      last_complete: ledger.lastWhole.value,
      findings: findingsOf(ledger).map(asStored),
      labelled: ledger.labelled,
      requested: ledger.requested,
    });
    expect(report).toMatchObject({ status: 'findings', errors: [], base_sha: state.last_complete.base });
  });

  test('it loses nothing when it is saved again', () => {
    expect(readSummary(stateBlock(ledger)).ledger).toEqual(ledger);
  });

  test("a comment gives its finding, which yields to the summary's fuller record", () => {
    const { id, file, code, category, severity } = state.findings[0];
    const first = { id: 1, trusted: true, body: fixture('comment-v1.md') };
    const [{ marked }] = findingThreads({ threads: [{ id: 'thread', path: file, first }] }, 'review');
    const ending = { by: 'maintainer', reason: 'intended' };
    expect(marked).toMatchObject({ id, file, quoteDigest: code, category, severity, state: 'dismissed', ending });
    expect(merge({ ...EMPTY_LEDGER, findings: byId([marked]) }, ledger)).toEqual(ledger);
  });
});

/** A comment keeps a finding without the prose that it shows. */
function expectCommentToHold(name, ledger, differences) {
  const first = { id: 1, trusted: true, body: fixture(name) };
  const [{ marked }] = findingThreads({ threads: [{ id: 'thread', first }] }, 'review');
  const whole = ledger.findings.get(marked.id);
  const bare = { detail: '', suggestion: null, evidence: [], seen: { ...whole.seen, files: null } };
  expect(marked).toEqual({ ...whole, ...bare, ...differences });
  expect(marked).toMatchObject({ state: 'dismissed', ending: { by: 'maintainer', reason: 'intended' } });
}

describe('format 2', () => {
  const { ledger } = readSummary(fixture('summary-v2.md'));

  test('a summary opens whole', () => {
    const { leases, findings, ...rest } = toFormat3(ledger);
    const asStored = ({ id, said, place, history, standing: { state, ending } }) => {
      const { grounds, ...kept } = ending ?? {};
      const fixedBy = state === 'fixed' ? grounds.map(({ file }) => file) : undefined;
      return { id, said, place, history, standing: { state, ending: ending && { ...kept, fixedBy } } };
    };
    expect({ ...rest, findings: findings.map(asStored) }).toEqual(JSON.parse(fixture('state-v2.json')));
    expect(leases).toEqual({});
  });

  test('it loses nothing when it is saved again', () => {
    expect(readSummary(stateBlock(ledger)).ledger).toEqual(ledger);
  });

  test('a comment gives its finding', () => {
    // Format 2 did not store these, and a comment has no review to take them from.
    const unknown = { checkedAtCommit: expect.any(String), seen: { commit: expect.any(String), files: null } };
    expectCommentToHold('comment-v2.md', ledger, unknown);
  });
});

describe('format 3', () => {
  const { ledger } = readSummary(fixture('summary-v3.md'));

  test('a summary opens whole', () => {
    expect(toFormat3(ledger)).toEqual(JSON.parse(fixture('state-v3.json')));
  });

  test('overrides are stored by commit, a summary without them has none, and a malformed one is not read', () => {
    const overrides = { [ledger.review.value.head]: { by: 'ann', reason: 'No credit.' } };
    const stored = toFormat3({ ...ledger, overrides });
    expect(stored).toEqual({ ...JSON.parse(fixture('state-v3.json')), overrides });
    expect([fromFormat3(stored), ledger.overrides]).toEqual([{ ...ledger, overrides }, {}]);
    expect(
      fromFormat3({ ...stored, overrides: { [ledger.review.value.head]: { reason: 'By nobody.' } } }),
    ).toBeUndefined();
  });

  test('a comment gives its finding', () => {
    expectCommentToHold('comment-v3.md', ledger);
  });
});
