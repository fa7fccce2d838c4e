import { type Backtest, backtest, notStarted, planBacktest } from '../features/insights/backtest/backtest.js';
import { planText, resultText } from '../features/insights/backtest/wording.js';
import { parseCount, readOptions } from '../settings/options.js';
import { Problem } from '../support/errors.js';
import { asJson, count } from '../support/text.js';
import { type CliCommand, type Flags, formatOf, mustHaveNoWords, sinceOf } from './flags.js';
import { reviewOne } from './review-run.js';
import { EXIT, type Terminal } from './terminal.js';

const DEFAULT_LIMIT = '10';
const STOPS = {
  budget: 'What is left of the budget would not pay for another review.',
  cancelled: 'The run was cancelled.',
  failing: 'Several reviews in a row failed.',
};

export const backtestCli: CliCommand = {
  name: 'backtest',
  usage: '[--since DATE] [--limit N] [--format text|json] [options]',
  purpose: 'Reviews the commits that caused your past bugs, on one budget, and counts the bugs that it catches.',
  flags: ['since', 'limit', 'rules-from', 'format'],
  run,
};

async function run(flags: Flags, terminal: Terminal): Promise<number> {
  const { text } = flags;
  mustHaveNoWords(flags, 'a value with spaces needs quotes');
  const format = formatOf(flags, ['text', 'json']);
  const options = readOptions((name) => (name === 'triage' ? 'false' : text(name)));
  if (options.allowList.shellRules.length > 0 || options.mcpConfig)
    throw new Problem('A shell or an MCP server could show the model the fix. Leave out Bash rules and --mcp-config.');
  const request = {
    since: sinceOf(flags),
    limit: parseCount('limit', text('limit') ?? DEFAULT_LIMIT),
    rulesFrom: text('rules-from') || undefined,
    options,
  };
  const plan = await terminal.session(options, 'stderr', async (session) => {
    const clone = await session.clone();
    terminal.say('Looking for bug fixes in the history.');
    return planBacktest(clone, request, session.host);
  });
  const print = (result: Backtest, asText: (result: Backtest) => string): void => {
    terminal.print(format === 'json' ? asJson(result) : asText(result));
  };
  if (options.dryRun) {
    print(notStarted(plan.bugs, options), planText);
    return EXIT.passed;
  }
  const { rulesFrom } = plan;
  const result = await backtest(
    plan,
    options,
    // Past commits seldom run with what is installed today, so tests must be asked for.
    (ref, limited) =>
      reviewOne({ target: { kind: 'commit', ref }, rulesFrom, noProof: !options.test.command }, limited, terminal),
    terminal.say,
  );

  print(result, resultText);
  const left = result.cases.filter(({ caught }) => caught === null).length;
  if (left === 0) return EXIT.passed;
  const why = result.stopped ? `${STOPS[result.stopped]} ` : '';
  terminal.say(`error: ${why}Run the same command again to review only the ${count(left, 'case')} left.`);
  return EXIT.failed;
}
