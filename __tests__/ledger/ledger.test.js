import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { overrideKey } from '../../src/ledger/versions.js';
import { apply, applyAll } from '../../src/ledger/apply.js';
import { EMPTY_LEDGER, findingsOf, spentUsd } from '../../src/ledger/ledger.js';
import { lateContribution, merge } from '../../src/ledger/merge.js';
import {
  acted,
  findingsAt,
  ledgerAfterRun,
  modelWords,
  newPull,
  played,
  pushed,
  SITES,
  steps,
} from '../harness/ledger-runs.js';
import { claimed, claimOf, commitAt, visitOf, wholeReview } from '../harness/ledger.js';
import { seeded } from '../harness/setup.js';

const statesAt = (ledger, site) => findingsAt(ledger, site).map(({ state }) => state);

/** The table of states, for one place in the code. A rejected finding counts as none. */
function expectedAfterRun(before, { code, word, at, diff }) {
  const now = { ...before, commands: [] };
  const open = () => Object.assign(now, { state: 'open', resolved: false, counted: false });
  const fix = (elsewhere) => Object.assign(now, { state: 'fixed', fixedAt: at, fixedIn: diff, elsewhere });
  const standing = () => now.state === 'open' || now.state === 'dismissed';

  for (const command of before.commands) {
    if (command === 'reopen' && now.state !== 'open') now.seenAt = at;
    if (command === 'reopen') Object.assign(now, { state: 'open', counted: now.counted || now.resolved });
    else if (standing()) Object.assign(now, { state: 'dismissed', byThread: false });
  }

  const thread = { resolved: now.resolved, counted: now.counted };
  const returns =
    now.state === 'fixed' && code !== 'left' && (now.elsewhere ? diff !== now.fixedIn : code === 'faulty');
  if (now.state === 'open' && code === 'left') fix(false);
  else if (returns) open();

  if (now.state === 'open' && word === 'fixed' && at !== now.seenAt) {
    fix(code === 'faulty');
    // Nobody has seen it return, so it keeps its thread.
    if (returns) Object.assign(now, thread);
  } else if (now.state === 'fixed' && word === 'open' && code !== 'left' && now.fixedAt !== at) open();
  if (now.state === 'open' && word === 'open') now.seenAt = at;

  if (now.state === 'open' && now.resolved && !now.counted && code === 'faulty')
    Object.assign(now, { state: 'dismissed', byThread: true });
  else if (now.state === 'dismissed' && now.byThread && !now.resolved)
    Object.assign(now, { state: 'open', seenAt: at });
  if (standing()) now.counted = now.resolved;

  if (code === 'faulty' && ['claim', 'repeat', 'refute'].includes(word) && now.state !== 'dismissed') {
    if (now.state !== 'open') open();
    now.seenAt = at;
  }
  if (now.state === 'open' && word === 'refute') now.state = 'none';
  return now;
}

function expectedAfterAct(before, act) {
  if (before.state === 'none') return before;
  if (act === 'dismiss' || act === 'reopen') return { ...before, commands: [...before.commands, act] };
  return { ...before, resolved: act === 'resolve' };
}

test('findings follow the table of states, although writes are lost, doubled or late', () => {
  const seen = new Set();
  fc.assert(
    fc.property(steps(24), (script) => {
      let pull = newPull();
      let expected = SITES.map(() => ({ state: 'none', commands: [] }));
      const saved = [];
      for (const [index, step] of script.entries()) {
        if (step.push) pull = pushed(pull, step);
        if (step.act) {
          pull = acted(pull, step);
          expected = expected.with(step.site, expectedAfterAct(expected[step.site], step.act));
        }
        if (!step.words || step.write === 'lost') continue;

        let stored = ledgerAfterRun(pull, step.words, `run${index}`);
        if (step.write === 'twin') stored = merge(ledgerAfterRun(pull, step.words, `run${index}`), stored);
        if (step.write === 'late') stored = merge(saved[index % saved.length] ?? EMPTY_LEDGER, stored);
        saved.push(stored);
        pull = { ...pull, stored };
        expected = expected.map((before, site) => {
          const facts = { code: pull.code[site], word: step.words[site], at: pull.at, diff: pull.code.join() };
          const after = expectedAfterRun(before, facts);
          if (after.state !== before.state) seen.add(`${before.state} > ${after.state}`);
          return after;
        });
        deepStrictEqual(
          { step: index, states: SITES.map((site) => statesAt(stored, site)), usd: spentUsd(stored) },
          { step: index, states: expected.map(({ state }) => (state === 'none' ? [] : [state])), usd: saved.length },
        );
      }
    }),
    seeded(2000),
  );
  const table = ['none > open', 'open > none', 'open > fixed', 'open > dismissed', 'fixed > open', 'dismissed > open'];
  expect([...seen]).toEqual(expect.arrayContaining(table));
});

/** Few commits, so that two runs often override the same one. */
const overrides = fc.array(
  fc.record({
    kind: fc.constant('overridden'),
    version: fc.record({ head: fc.constantFrom(...[1, 2].map(commitAt)), baseBranch: fc.constantFrom('main', 'next') }),
    override: fc.record(
      { by: fc.constantFrom('ann', 'bob'), reason: fc.constantFrom('Down', 'Late', 'No credit') },
      { noNullPrototype: true },
    ),
  }),
  { maxLength: 3 },
);

test('merge is commutative, associative and idempotent', () => {
  const fork = fc.tuple(steps(5), overrides);
  fc.assert(
    fc.property(steps(8), fc.tuple(fork, fork, fork), (shared, forks) => {
      const start = played(newPull(), shared, 'shared');
      const [a, b, c] = forks.map(([script, events], index) =>
        applyAll(played(start, script, `fork${index}-`).stored, events),
      );
      deepStrictEqual(merge(a, b), merge(b, a));
      deepStrictEqual(merge(merge(a, b), c), merge(a, merge(b, c)));
      deepStrictEqual(merge(a, a), a);
      deepStrictEqual(merge(merge(a, b), b), merge(a, b));
    }),
    seeded(500),
  );
});

test('a ledger wins a merge with the one that it was made from, and an event counts once', () => {
  const check = (before, event, after) => {
    const merged = merge(before, after);
    const kept = [...merged.findings].filter(([id, { state }]) => after.findings.has(id) || state !== 'rejected');
    deepStrictEqual({ ...merged, findings: new Map(kept) }, after);
    deepStrictEqual(apply(after, event), after);
  };
  fc.assert(
    fc.property(steps(16), overrides, (script, events) => {
      const { stored } = played(newPull(), script, 'run', check);
      for (const [index, event] of events.entries()) {
        const before = applyAll(stored, events.slice(0, index));
        check(before, event, apply(before, event));
      }
    }),
    seeded(200),
  );
});

describe('when runs overlap', () => {
  const nothing = ['nothing', 'nothing', 'nothing'];
  const start = played(newPull(), [{ words: ['claim', 'claim', 'nothing'] }], 'first');

  test('a dismissal survives whatever the other run made of later commits', () => {
    fc.assert(
      fc.property(steps(10), (script) => {
        const dismissing = played(start, [{ act: 'dismiss', site: 0 }, { words: nothing }], 'command');
        const reviews = script.filter(({ act }) => !act);
        const [{ id }] = findingsAt(start.stored, 0);
        expect(merge(played(start, reviews, 'review').stored, dismissing.stored).findings.get(id).state).toBe(
          'dismissed',
        );
      }),
      seeded(200),
    );
  });

  test('the later commit decides, and the earlier run adds its cost', () => {
    fc.assert(
      fc.property(modelWords, modelWords, (early, late) => {
        const fixing = pushed(start, { site: 0, push: 'edited' });
        const older = ledgerAfterRun(fixing, early, 'older');
        const newer = ledgerAfterRun(pushed(fixing, { site: 0, push: 'faulty' }), late, 'newer');
        const shown = (ledger) => [SITES.map((site) => findingsAt(ledger, site)), ledger.review];
        for (const merged of [merge(older, newer), merge(newer, lateContribution(older, newer))])
          deepStrictEqual([shown(merged), spentUsd(merged)], [shown(newer), 3]);
      }),
      seeded(200),
    );
  });

  test('each overridden version keeps one of its own overrides, also from a late run, and no finding changes', () => {
    fc.assert(
      fc.property(overrides, overrides, (early, late) => {
        const [older, newer] = [early, late].map((events) => applyAll(start.stored, events));
        const given = [...early, ...late];
        for (const merged of [merge(older, newer), merge(newer, lateContribution(older, newer))]) {
          expect(new Set(Object.keys(merged.overrides))).toEqual(
            new Set(given.map(({ version }) => overrideKey(version))),
          );
          for (const entry of Object.entries(merged.overrides))
            expect(given.map(({ version, override }) => [overrideKey(version), override])).toContainEqual(entry);
          deepStrictEqual(merged.findings, start.stored.findings);
        }
      }),
      seeded(200),
    );
  });

  test('a finding that one run sees fixed and another claims at the same commit stays open', () => {
    const pull = pushed(start, { site: 1, push: 'edited' });
    const [a, b] = ['fixed', 'claim'].map((word) => ledgerAfterRun(pull, nothing.with(0, word), word));
    expect([statesAt(a, 0), statesAt(merge(a, b), 0)]).toEqual([['fixed'], ['open']]);
  });

  test('two runs that find one defect agree on its id', () => {
    const [a, b] = ['These words', 'Others'].map((summary) =>
      claimed(EMPTY_LEDGER, visitOf(1), [claimOf({ summary })]),
    );
    expect(findingsOf(merge(a, b))).toHaveLength(1);
  });

  test('a late failure does not undo a finished review', () => {
    const event = (fields) => ({ kind: 'reviewed', at: 1, review: wholeReview(commitAt(1), fields) });
    const [finished, failure] = [apply(EMPTY_LEDGER, event()), event({ whole: false, errors: ['Cancelled.'] })];
    expect(apply(finished, failure).review).toEqual(finished.review);
    expect(merge(apply(EMPTY_LEDGER, failure), finished).review).toEqual(finished.review);
  });
});
