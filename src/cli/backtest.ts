import { parseChoice, parseCount, readOptions } from '../config/options.js';
import { grid } from '../support/grid.js';
import { LocalClone } from '../repo/local.js';
import { Problem } from '../support/errors.js';
import { clip, count, dollars, printable, shortSha, squeeze } from '../support/text.js';
import { type Backtest, backtest, type Case, notStarted, planBacktest } from '../workflows/backtest.js';
import { type Command, misuse } from './command.js';
import type { Flags } from './flags.js';
import { reviewOne } from './local-run.js';
import { parseSince } from './since.js';
import { EXIT, type Terminal } from './terminal.js';

const DEFAULT_LIMIT = '10';
const STOPS = {
  budget: 'What is left of the budget would not pay for another review.',
  cancelled: 'The run was cancelled.',
  failing: 'Several reviews in a row failed.',
};

export const backtestCommand: Command = {
  usage: '[--since DATE] [--limit N] [options]',
  purpose: 'reviews the commits that caused your past bugs, and counts the bugs that it catches.',
  help: `Backtest
  --since DATE             only fixes since 2025-01-31, say, or "6 months ago"
  --limit N                the most cases, newest fix first; default: ${DEFAULT_LIMIT}
  --rules-from REF         rules and settings from REF, not from each commit's parent
  --format FORMAT          text (default) or json
  --dry-run                list the cases, and call no model
  One --max-budget-usd or --max-total-tokens covers the whole run.
`,
  flags: { valued: ['since', 'limit', 'rules-from', 'format'], switches: [] },
  run,
};

async function run({ text, positionals: [extra] }: Flags, terminal: Terminal): Promise<number> {
  if (extra !== undefined) throw misuse(`${extra} is not expected here: a value with spaces needs quotes`);
  const format = parseChoice('format', text('format') ?? 'text', ['text', 'json']);
  const options = readOptions((name) => (name === 'triage' ? 'false' : text(name)));
  if (options.allowList.shellRules.length > 0 || options.mcpConfig)
    throw new Problem('A shell or an MCP server could show the model the fix. Leave out Bash rules and --mcp-config.');
  const since = text('since');
  const request = {
    since: since === undefined ? undefined : parseSince(since),
    limit: parseCount('limit', text('limit') ?? DEFAULT_LIMIT),
    rulesFrom: text('rules-from') || undefined,
    options,
  };
  const directory = process.cwd();
  const plan = await terminal.host(options.timeoutMinutes, 'stderr', async (host) => {
    const clone = await LocalClone.open(directory, host);
    terminal.say('Looking for bug fixes in the history.');
    return planBacktest(clone, request, host);
  });
  const print = (result: Backtest, asText: (result: Backtest) => string): void => {
    terminal.print(format === 'json' ? `${JSON.stringify(result, null, 2)}\n` : asText(result));
  };
  if (options.dryRun) {
    print(notStarted(plan.bugs, options), planText);
    return EXIT.passed;
  }
  const { rulesFrom } = plan;
  const result = await backtest(
    plan,
    options,
    (ref, limited) => reviewOne({ directory, target: { kind: 'commit', ref }, options: limited, rulesFrom }, terminal),
    (progress) => {
      terminal.say(progress);
    },
  );

  print(result, resultText);
  const left = result.cases.filter(({ caught }) => caught === null).length;
  if (left === 0) return EXIT.passed;
  const why = result.stopped ? `${STOPS[result.stopped]} ` : '';
  terminal.say(`error: ${why}Run the same command again to review only the ${count(left, 'case')} left.`);
  return EXIT.failed;
}

const cell = (text: string): string => printable(clip(squeeze(text), 60));
const commitCell = (sha: string, subject: string): string => cell(`${shortSha(sha)} ${subject}`);

function planText({ cases }: Backtest): string {
  const rows = cases.map((bug) => [
    commitCell(bug.fix, bug.fix_subject),
    commitCell(bug.introduced, bug.introduced_subject),
  ]);
  return `${grid(['fix', 'introduced by'], rows)}\n\nFound ${count(cases.length, 'case')}. No model was called.\n`;
}

function resultRow({ caught, findings, fix, fix_subject, introduced }: Case): string[] {
  const hit = findings.find(({ on_fixed_lines }) => on_fixed_lines);
  const elsewhere = findings.length > 0 ? `(${count(findings.length, 'finding')} elsewhere)` : '';
  const verdict = caught === null ? 'not reviewed' : caught ? 'caught' : 'missed';
  return [verdict, shortSha(introduced), commitCell(fix, fix_subject), cell(hit?.summary ?? elsewhere)];
}

function resultText({ cases, cost_usd, tokens }: Backtest): string {
  const reviewed = cases.filter(({ caught }) => caught !== null);
  const cost = cost_usd === null ? count(tokens, 'token') : dollars(cost_usd);
  return `${grid(['result', 'commit', 'later fix', 'finding'], cases.map(resultRow))}

Caught ${reviewed.filter(({ caught }) => caught).length} of ${count(reviewed.length, 'reviewed bug')}. This run cost ${cost}.
"Caught" is judged by place alone: a finding lay on a line that the fix changed. Read both to see if they mean the same bug.
`;
}
