import { Command as Program } from 'commander';
import { optionsFor, recordFlags } from '../cli/flags.js';
import { REAL_PARTS } from '../cli/real-parts.js';
import { reviewOne } from '../cli/review-run.js';
import { EXIT, Terminal } from '../cli/terminal.js';
import { prepareResults, recordResult } from '../features/insights/backtest/saved-results.js';
import { Series, setupOf } from '../features/insights/backtest/series.js';
import { parseAmount, readOptions, type RunOptions } from '../settings/options.js';
import { Problem } from '../support/errors.js';
import { findClone, readDataset, type Sample } from './dataset.js';
import { attemptOf, readAttempts } from './results.js';
import { comparisonTable, scoreTable } from './tables.js';

const USAGE = `--dataset FILE --clones FOLDER --out FILE --total-budget N [options]
       npm run eval -- --compare FILE FILE

--total-budget is in dollars, or in tokens for Codex, and covers every attempt in --out.
Run the same command again to resume.`;

await Terminal.run(evaluate, REAL_PARTS);

async function evaluate(args: string[], terminal: Terminal): Promise<number> {
  const program = new Program('npm run eval --').usage(USAGE).allowExcessArguments().option('--compare');
  for (const name of ['dataset', 'clones', 'out', 'total-budget']) program.option(`--${name} <value>`);
  for (const option of optionsFor([])) program.addOption(option);
  const given = recordFlags(program, args);
  const text = (name: string): string | undefined => given.get(name)?.at(-1);
  const files = program.parse(args, { from: 'user' }).args;
  if (text('compare') && files.length === 2) return compare(files, terminal);
  const [dataset, clones, out, total] = [text('dataset'), text('clones'), text('out'), text('total-budget')];
  if (!dataset || !clones || !out || !total) {
    terminal.print(program.helpInformation());
    return EXIT.failed;
  }
  const options = readOptions((name) => (name === 'triage' ? 'false' : text(name)));
  const totalBudget = parseAmount('total-budget', total, 1e12);
  return score(readDataset(dataset), { clones, out, totalBudget, options }, terminal);
}

function compare(files: string[], terminal: Terminal): number {
  const [first = [], second = []] = files.map((path) => {
    const attempts = readAttempts(path);
    if (attempts.length === 0)
      throw new Problem(`${path} holds no results. Give --compare two files that --out wrote.`);
    return attempts;
  });
  terminal.print(comparisonTable(first, second));
  return EXIT.passed;
}

async function score(
  samples: Sample[],
  { clones, out, totalBudget, options }: { clones: string; out: string; totalBudget: number; options: RunOptions },
  terminal: Terminal,
): Promise<number> {
  const setup = setupOf(options);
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
    const outcome = await reviewOne(
      { target },
      limited,
      new Terminal({ ...terminal.machine, directory: clone }, REAL_PARTS),
    );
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
