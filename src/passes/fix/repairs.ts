import type { Collected } from '../../change/collect.js';
import type { BudgetedEngine } from '../../engine/budgeted-engine.js';
import type { Outcome } from '../../engine/engine.js';
import type { Finding } from '../../findings/finding.js';
import { intactTest, type StoredTest } from '../../findings/proof.js';
import type { FixOffer } from '../../generated/fix.js';
import type { Edit } from '../../generated/proof.js';
import { applyEdits, ifUnfit, Unfit } from '../../patch/edits.js';
import type { Bench } from '../../proof/bench.js';
import { count } from '../../support/text.js';
import { asNewFiles, checkEdits, withPlainPaths } from '../edit-rules.js';
import { PRIVATE_FINDING } from '../prompt-parts.js';
import { fixQuestion } from './question.js';

/** What fixing needs besides the change. */
export interface Workshop {
  /** Undefined where no test can be run. */
  bench: Bench | undefined;
  /** It is called only if some finding has no stored fix. */
  startEngine: () => Promise<BudgetedEngine>;
  /** The bytes that are to be edited. Throws `Unfit` for a file that may not be. */
  read: (paths: string[]) => Promise<Map<string, Buffer>>;
}

/** One finding's edits, which can be made if no other finding's are. */
export interface Repair {
  finding: Finding;
  /** They include the new files of its test. */
  edits: Edit[];
  /** The files that they were made for. */
  originals: Map<string, Buffer>;
  test: StoredTest | undefined;
  addsTest: boolean;
}

export interface Refusal {
  finding: Finding;
  reason: string;
}

/** A repair or a refusal for each finding, in their order, and the errors that fail the job. */
export async function repairsFor(
  findings: Finding[],
  collected: Collected,
  workshop: Workshop,
): Promise<{ results: (Repair | Refusal)[]; errors: string[] }> {
  const stored = await Promise.all(
    findings.map(async (finding) =>
      collected.isPrivate(finding) ? { finding, reason: PRIVATE_FINDING } : storedRepair(finding, collected, workshop),
    ),
  );
  const due = findings.filter((_, index) => !stored[index]);
  const outcomes = due.length > 0 ? await ask(due, collected, workshop) : [];
  const results = findings.map(
    async (finding, index) =>
      stored[index] ?? offeredRepair(finding, outcomes[due.indexOf(finding)], collected, workshop),
  );
  return {
    results: await Promise.all(results),
    errors: outcomes.flatMap(({ stop }) => (stop ? [`A fix was not finished. ${causeOf(stop)}`] : [])),
  };
}

async function ask(due: Finding[], collected: Collected, { startEngine }: Workshop): Promise<Outcome<FixOffer>[]> {
  const questions = await Promise.all(due.map((finding) => fixQuestion(finding, collected)));
  const engine = await startEngine();
  collected.host.log.info(`Writing a fix for ${count(due.length, 'finding')}`);
  const outcomes = await engine.askAll(questions.map((question) => ({ weight: 1, question: () => question })));
  // The usual advice on a limit is about reviews: it would not bring a fix.
  const message = `The budget ran out. Raise ${engine.limit.name}.`;
  return outcomes.map((each) => (each.stop?.kind === 'budget' ? { ...each, stop: { ...each.stop, message } } : each));
}

const causeOf = ({ kind, message }: NonNullable<Outcome<FixOffer>['stop']>): string =>
  kind === 'time' ? 'The time ran out. Raise timeout-minutes.' : message;

async function storedRepair(finding: Finding, collected: Collected, workshop: Workshop): Promise<Repair | undefined> {
  const edits = intactTest(finding)?.edits ?? [];
  const repair = edits.length > 0 ? await repairOf(finding, edits, collected, workshop).catch(ifUnfit) : undefined;
  return repair instanceof Unfit ? undefined : repair;
}

async function offeredRepair(
  finding: Finding,
  { answer, stop }: Partial<Outcome<FixOffer>> = {},
  collected: Collected,
  workshop: Workshop,
): Promise<Repair | Refusal> {
  if (!answer) return { finding, reason: stop ? causeOf(stop) : '' };
  if (answer.edits.length === 0) return { finding, reason: `The model made no edit. ${answer.note ?? ''}` };
  const repair = await repairOf(finding, withPlainPaths(answer.edits), collected, workshop).catch(ifUnfit);
  return repair instanceof Unfit ? { finding, reason: `The model's edit was refused. ${repair.message}` } : repair;
}

async function repairOf(finding: Finding, fix: Edit[], collected: Collected, { read }: Workshop): Promise<Repair> {
  const test = intactTest(finding);
  const testFiles = asNewFiles(test?.tests ?? []);
  checkEdits(fix, collected);
  const edited = fix.find(({ file }) => testFiles.some((each) => each.file === file));
  if (edited) throw new Unfit(`${edited.file} is the finding's test.`);

  // A test whose place is taken is still run, and what is there stays.
  const addsTest = test !== undefined && !testFiles.some(({ file }) => collected.headFiles.has(file));
  if (addsTest) checkEdits(testFiles, collected);
  const edits = addsTest ? [...fix, ...testFiles] : fix;
  const originals = await read(edits.map(({ file }) => file));
  const changed = applyEdits(edits, originals);
  if (fix.every(({ file }) => originals.get(file)?.equals(changed.get(file) ?? Buffer.alloc(0))))
    throw new Unfit('It changes nothing.');
  return { finding, edits, originals, test, addsTest };
}
