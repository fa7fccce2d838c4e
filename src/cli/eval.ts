import { parseAmount, readOptions } from '../config/options.js';
import { findClone, readDataset, type Sample } from '../eval/dataset.js';
import { attemptOf, prepareResults, readAttempts, recordResult } from '../eval/results.js';
import { Series, setupOf } from '../eval/series.js';
import { comparisonTable, scoreTable } from '../eval/tables.js';
import { BRIEF } from '../passes/review/question.js';
import { Problem } from '../support/errors.js';
import { parseFlags } from './flags.js';
import { reviewOne } from './local-run.js';
import { EXIT, Terminal } from './terminal.js';

const USAGE = `Usage: npm run eval -- --dataset FILE --clones FOLDER --out FILE --total-budget N [review options]
       npm run eval -- --compare FILE FILE

--total-budget is in dollars, or in tokens for Codex, and covers every attempt in --out.
Run the same command again to resume. The review options are those of proofmark review.
`;

export const main = (): Promise<void> => Terminal.run(evaluate);

async function evaluate(args: string[], terminal: Terminal): Promise<number> {
  const { text, positionals } = parseFlags(
    args,
    ['dataset', 'clones', 'out', 'total-budget'],
    ['compare'],
    'npm run eval -- --help',
  );
  const [dataset, clones, out, total] = [text('dataset'), text('clones'), text('out'), text('total-budget')];
  if (text('compare') && positionals.length === 2) {
    const [first = [], second = []] = positionals.map((path) => {
      const attempts = readAttempts(path);
      if (attempts.length === 0)
        throw new Problem(`${path} holds no results. Give --compare two files that --out wrote.`);
      return attempts;
    });
    terminal.print(comparisonTable(first, second));
    return EXIT.passed;
  }
  if (!dataset || !clones || !out || !total) {
    terminal.print(USAGE);
    return text('help') ? EXIT.passed : EXIT.failed;
  }

  const options = readOptions((name) => (name === 'triage' ? 'false' : text(name)));
  const totalBudget = parseAmount('total-budget', total, 1e12);
  const setup = setupOf(BRIEF, options);
  const samples = readDataset(dataset);
  prepareResults(out);
  const attempts = readAttempts(out);
  if (attempts.some((attempt) => attempt.setup !== setup))
    throw new Problem(`${out} was made with another prompt, model or options. Choose a new --out.`);

  const isDone = ({ url }: Sample): boolean => attempts.some((attempt) => attempt.url === url && attempt.complete);
  const series = new Series(options, totalBudget, attempts);
  for (const sample of samples.filter((each) => !isDone(each))) {
    const limited = series.nextOptions();
    if (!limited) {
      terminal.say('What is left of --total-budget would not pay for an average PR. Raise it and run again to go on.');
      break;
    }
    const clone = findClone(clones, sample);
    terminal.say(
      clone
        ? sample.url
        : `${sample.url}: passed over, because ${clones} has no clone at ${sample.owner}/${sample.name}`,
    );
    if (!clone) continue;
    const started = performance.now();
    const target = { kind: 'branch', base: sample.base, head: sample.head } as const;
    const outcome = await reviewOne({ directory: clone, target, options: limited }, terminal);
    const attempt = attemptOf(sample, outcome.report, setup, (performance.now() - started) / 1000);
    attempts.push(attempt);
    recordResult(out, attempt);
    series.add(outcome);
    if (series.stopped) break;
  }
  terminal.print(
    scoreTable(
      attempts.filter(({ url }) => samples.some((sample) => sample.url === url)),
      samples.length,
    ),
  );
  return samples.every(isDone) ? EXIT.passed : EXIT.failed;
}
