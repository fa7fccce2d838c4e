import { type RunOptions, parseAmount, readOptions } from '../config/options.js';
import { findClone, readDataset, type Sample } from '../eval/dataset.js';
import { type Attempt, attemptOf, prepareResults, readAttempts, recordAttempt } from '../eval/results.js';
import { comparisonTable, scoreTable } from '../eval/tables.js';
import type { Report } from '../generated/report.js';
import { BRIEF } from '../passes/review/question.js';
import { reportOfError } from '../report/report.js';
import { Problem } from '../support/errors.js';
import { sum } from '../support/lists.js';
import { digest } from '../support/text.js';
import { parseFlags } from './flags.js';
import { runLocally } from './local-run.js';
import { EXIT, Terminal } from './terminal.js';

const USAGE = `Usage: npm run eval -- --dataset FILE --clones FOLDER --out FILE --total-budget N [review options]
       npm run eval -- --compare FILE FILE

--total-budget is in dollars, or in tokens for Codex, and covers every attempt in --out.
Run the same command again to resume. The review options are those of proofmark review.
`;
const MAX_FAILURES_IN_A_ROW = 3;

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
  const setup = digest(
    BRIEF,
    options.engine,
    options.model,
    options.effort,
    options.instructions,
    options.allowList,
    options.failOn,
  );
  const samples = readDataset(dataset);
  prepareResults(out);
  const attempts = readAttempts(out);
  if (attempts.some((attempt) => attempt.setup !== setup))
    throw new Problem(`${out} was made with another prompt, model or options. Choose a new --out.`);

  const isDone = ({ url }: Sample): boolean => attempts.some((attempt) => attempt.url === url && attempt.complete);
  const costOf = ({ usd, tokens }: Attempt): number => (options.engine === 'codex' ? tokens : usd);
  let failures = 0;
  for (const sample of samples.filter((each) => !isDone(each))) {
    const paid = attempts.filter((attempt) => costOf(attempt) > 0);
    const left = totalBudget - sum(paid, costOf);
    if (left < sum(paid, costOf) / Math.max(1, paid.length)) {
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
    const limited = {
      ...options,
      ...(options.engine === 'codex'
        ? { maxTotalTokens: Math.min(options.maxTotalTokens, left) }
        : { maxBudgetUsd: Math.min(options.maxBudgetUsd, left) }),
    };
    const started = performance.now();
    const { report, cancelled } = await reviewSample(sample, clone, limited, terminal);
    const attempt = attemptOf(sample, report, setup, (performance.now() - started) / 1000);
    attempts.push(attempt);
    recordAttempt(out, attempt);
    // A clone that lacks a commit fails before there is a head; only a failing model is reason to give up.
    failures = report.status === 'failed' && report.head_sha ? failures + 1 : 0;
    if (cancelled || failures === MAX_FAILURES_IN_A_ROW) break;
  }
  terminal.print(
    scoreTable(
      attempts.filter(({ url }) => samples.some((sample) => sample.url === url)),
      samples.length,
    ),
  );
  return samples.every(isDone) ? EXIT.passed : EXIT.failed;
}

function reviewSample(
  { base, head }: Sample,
  directory: string,
  options: RunOptions,
  terminal: Terminal,
): Promise<{ report: Report; cancelled: boolean }> {
  return terminal.host(options.timeoutMinutes, 'stderr', async (host) => {
    const report = await runLocally(
      { command: 'review', directory, options, target: { kind: 'branch', base, head } },
      host,
    ).catch(reportOfError);
    for (const error of report.errors) host.log.warn(error);
    return { report, cancelled: host.cancelled() };
  });
}
