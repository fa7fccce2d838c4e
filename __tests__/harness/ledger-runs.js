// A pull request on the pure ledger: one file with three places that can hold a defect. The third copies the first.
import fc from 'fast-check';
import { apply } from '../../src/ledger/apply.js';
import { resolvingKey } from '../../src/ledger/events.js';
import { groundsOf } from '../../src/ledger/finding.js';
import { EMPTY_LEDGER, findingsOf } from '../../src/ledger/ledger.js';
import { claimOf, followedTo, placeAt, visitOf, wholeReview } from './ledger.js';

export const SITES = [0, 1, 2];
const QUOTES = ['first', 'second', 'first'];
const lineOf = (site) => 10 * (site + 1);
const siteOf = ({ line }) => line / 10 - 1;
const threadOf = ({ id, round }) => `${id}/${round}`;

export const findingsAt = (ledger, site) =>
  findingsOf(ledger).filter((finding) => siteOf(finding) === site && finding.state !== 'rejected');

const site = fc.constantFrom(...SITES);
const word = fc.constantFrom('claim', 'claim', 'repeat', 'fixed', 'fixed', 'open', 'refute', 'flawed', 'nothing');
export const modelWords = fc.tuple(word, word, word);
const push = fc.record({ push: fc.constantFrom('faulty', 'faulty', 'edited', 'left'), site });
const act = fc.record({ act: fc.constantFrom('dismiss', 'reopen', 'resolve', 'unresolve'), site });
const run = fc.record({ words: modelWords, write: fc.constantFrom('saved', 'saved', 'lost', 'twin', 'late') });
export const steps = (maxLength) => fc.array(fc.oneof(push, act, run, run), { maxLength, size: 'max' });

export const newPull = () => ({
  stored: EMPTY_LEDGER,
  at: 1,
  code: ['faulty', 'faulty', 'left'],
  commands: [],
  resolved: [],
});

export const pushed = (pull, { site, push }) => ({ ...pull, at: pull.at + 1, code: pull.code.with(site, push) });

/** People can act only on a finding that the pull request shows. */
export function acted(pull, { act, site }) {
  const [finding] = findingsAt(pull.stored, site);
  if (!finding) return pull;
  const others = pull.resolved.filter((thread) => thread !== threadOf(finding));
  if (act === 'resolve') return { ...pull, resolved: [...others, threadOf(finding)] };
  if (act === 'unresolve') return { ...pull, resolved: others };
  return { ...pull, commands: [...pull.commands, { act, id: finding.id, key: `command${pull.commands.length}` }] };
}

/** The ledger after a run, whose events come in the order of a real review. `watch` sees each change. */
export function ledgerAfterRun(pull, words, name, watch = () => {}) {
  const visit = visitOf(pull.at, pull.code.join());
  let ledger = pull.stored;
  const record = (event) => {
    const before = ledger;
    ledger = apply(ledger, event);
    watch(before, event, ledger);
  };
  const inState = (...states) => findingsOf(ledger).filter(({ state }) => states.includes(state));
  const isResolved = (finding) => pull.resolved.includes(threadOf(finding));
  const keyOf = (finding) => resolvingKey(threadOf(finding), 'ann');

  for (const { act, id, key } of pull.commands) {
    const finding = ledger.findings.get(id);
    if (act === 'dismiss') record({ kind: 'dismissed', id, key, by: 'ann', reason: '' });
    else {
      const resolvings = finding && isResolved(finding) ? [keyOf(finding)] : [];
      record({ kind: 'reopened', id, key, resolvings, head: visit.head });
    }
  }
  for (const finding of inState('open', 'fixed', 'dismissed')) {
    const [code, status] = [pull.code[siteOf(finding)], words[siteOf(finding)]];
    const place = placeAt(visit.head, finding.line, code === 'faulty' ? 'intact' : 'edited');
    const [about, grounds] = [{ id: finding.id, visit }, groundsOf(finding)];
    const groundsHold = grounds.every(({ change }) => change === null || change === visit.diffDigest);
    record(followedTo(finding.id, visit, place, { inDiff: code !== 'left', grounds, groundsHold }));
    if (code === 'left') continue;
    if (status === 'open') record({ kind: 'called open', ...about, seen: { commit: visit.head, files: null } });
    // A fix needs a push since the defect was seen. One that leaves the quoted lines alone rests on the whole change.
    const ground = { file: finding.file, lines: [], change: code === 'faulty' ? visit.diffDigest : null, inDiff: true };
    if (status === 'fixed' && finding.seen.commit !== visit.head)
      record({ kind: 'called fixed', ...about, grounds: [ground] });
  }
  for (const finding of inState('open', 'dismissed')) {
    const about = { id: finding.id, thread: threadOf(finding) };
    if (isResolved(finding)) record({ kind: 'resolved', ...about, key: keyOf(finding), by: 'ann', as: 'dismissal' });
    else record({ kind: 'unresolved', ...about, head: visit.head });
  }
  const claims = SITES.filter(
    (site) => pull.code[site] === 'faulty' && ['claim', 'repeat', 'refute', 'flawed'].includes(words[site]),
  ).map((site) =>
    claimOf({
      commit: visit.head,
      line: lineOf(site),
      summary: `Defect ${site}`,
      quoteDigest: QUOTES[site],
      ...(words[site] === 'repeat' && { sameAs: findingsAt(ledger, site)[0]?.id ?? null }),
      ...(words[site] === 'flawed' && { quoteDigest: '', flaw: 'The quoted code was not found in the file.' }),
    }),
  );
  record({ kind: 'claimed', visit, answers: [claims] });
  for (const finding of inState('open')) {
    const { id } = finding;
    if (words[siteOf(finding)] === 'refute')
      record({ kind: 'rejected', id, visit, cause: 'second-opinion', reason: '' });
    else record({ kind: 'placed', id, placement: 'inline' });
  }
  record({ kind: 'spent', run: name, usd: 1 });
  record({ kind: 'reviewed', at: visit.at, review: wholeReview(visit.head, { note: words.join() }) });
  return ledger;
}

/** The pull request after these steps, if every run is saved. */
export function played(start, script, name, watch) {
  return script.reduce((pull, step, index) => {
    if (step.push) return pushed(pull, step);
    if (step.act) return acted(pull, step);
    return { ...pull, stored: ledgerAfterRun(pull, step.words, `${name}${index}`, watch) };
  }, start);
}
