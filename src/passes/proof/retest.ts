import type { Collected } from '../../change/collect.js';
import type { LedgerEvent } from '../../findings/events.js';
import type { Finding } from '../../findings/finding.js';
import { filesOfTest, intactTest, isProven } from '../../findings/proof.js';
import { jobOnHead, outputOf } from './attempt.js';

/** The model's word, or what stands in its place: a proven finding is fixed only if its stored test passes. */
export async function retested(word: LedgerEvent, findings: Finding[], collected: Collected): Promise<LedgerEvent[]> {
  const { bench, host } = collected;
  if (word.kind !== 'called fixed' || !bench) return [word];
  const { id, visit, grounds } = word;
  const finding = findings.find((each) => each.id === id);
  if (!finding?.proof?.digest || !isProven(finding)) return [word];

  const stored = intactTest(finding);
  const held: LedgerEvent = { kind: 'fix held', id, visit, grounds };
  if (!stored) {
    host.log.warn(`The stored test of ${id} was changed or deleted, so the finding stays open.`);
    return [held];
  }
  const run = await bench.run(jobOnHead(stored.run, filesOfTest(stored), collected));
  if (run.result === 'passed') return [word, { kind: 'test passed', id, visit }];
  host.log.block(`The stored test of ${id} does not pass`, outputOf(run, bench, collected));
  return [held];
}
