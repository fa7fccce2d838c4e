import type { LedgerEvent } from '../../ledger/events.js';
import type { Finding } from '../../ledger/finding.js';
import { filesOfTest, intactTest, isProven } from '../../ledger/proof.js';
import type { Workspace } from '../../workspace/workspace.js';
import { jobOnHead } from './attempt.js';

/** The model's word, or what stands in its place: a proven finding is fixed only if its stored test passes. */
export async function retested(word: LedgerEvent, findings: Finding[], workspace: Workspace): Promise<LedgerEvent[]> {
  const { tests: runner, host } = workspace;
  if (word.kind !== 'called fixed' || !runner) return [word];
  const { id, visit, grounds } = word;
  const finding = findings.find((each) => each.id === id);
  if (!finding?.proof?.digest || !isProven(finding)) return [word];

  const stored = intactTest(finding);
  const held: LedgerEvent = { kind: 'fix held', id, visit, grounds };
  if (!stored) {
    host.log.warn(`The stored test of ${id} was changed or deleted, so the finding stays open.`);
    return [held];
  }
  const run = await runner.run(jobOnHead(stored.run, filesOfTest(stored), workspace));
  if (run.result === 'passed') return [word, { kind: 'test passed', id, visit }];
  host.log.block(`The stored test of ${id} does not pass`, run.output);
  return [held];
}
