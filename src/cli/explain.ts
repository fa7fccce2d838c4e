import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { diagnose } from '../features/ci-failure/diagnose.js';
import type { JobLog } from '../features/ci-failure/logs/alike.js';
import { tellingParts } from '../features/ci-failure/logs/excerpt.js';
import type { Report } from '../generated/report.js';
import { changeOf, workSoFar } from '../git/local-change.js';
import { asDryRun, costOf, emptyReport, reportOfError, withErrors } from '../output/report.js';
import { parseChoice, readOptions } from '../settings/options.js';
import { messageOf, Problem } from '../support/errors.js';
import { jobLimit } from '../workspace/spend-limit.js';
import { type CliCommand, type Flags, misuse } from './flags.js';
import { printReport } from './formats.js';
import type { Session } from './session.js';
import type { Terminal, TerminalProcess } from './terminal.js';

export const explainCli: CliCommand = {
  name: 'explain',
  usage: '[LOG] [--base REF] [--format text|json] [options]',
  purpose: 'Says why a build or test failed, from its log in a file or on standard input.',
  flags: ['base', 'format'],
  run,
};

async function run({ text, positionals: [path, extra] }: Flags, terminal: Terminal): Promise<number> {
  if (extra !== undefined) throw misuse(`${extra} is not expected here: explain takes one log`);
  const format = parseChoice('format', text('format') ?? 'text', ['text', 'json']);
  const options = readOptions(text);
  // The time limit starts once the command that writes the log has ended.
  const log = await readLog(path === '-' ? undefined : path, terminal.machine);
  const running = terminal.session(options, format === 'text' ? 'stdout' : 'stderr', (session) =>
    explain(log, text('base'), session),
  );
  return printReport(await running.catch(reportOfError), format, 'branch', terminal);
}

async function readLog(path: string | undefined, { stdin, directory }: TerminalProcess): Promise<JobLog> {
  if (path === undefined && stdin.isTTY)
    throw misuse('The log is missing: name a file, or run npm test 2>&1 | proofmark explain');
  const name = path ?? 'standard input';
  const lines = await tellingParts(path === undefined ? stdin : createReadStream(resolve(directory, path))).catch(
    (error: unknown) => {
      throw new Problem(`${name} cannot be read. ${messageOf(error)}`);
    },
  );
  if (lines.length === 0)
    throw new Problem(
      `${name} is empty, or is one line of over 1,000,000 characters. Most tools write their errors to standard error, so add 2>&1.`,
    );
  if (lines.filter((line) => /[\0\ufffd].*[\0\ufffd]/.test(line.text)).length * 2 > lines.length)
    throw new Problem(`${name} is not UTF-8 text. Unpack it, or save it as UTF-8.`);
  return { name, lines };
}

async function explain(log: JobLog, base: string | undefined, session: Session): Promise<Report> {
  const { options } = session;
  const clone = await session.clone();
  const change = await (base === undefined
    ? workSoFar(clone)
    : changeOf(clone, { kind: 'branch-and-uncommitted', base }));
  const { workspace, models } = await session.open(change, { isOwnWork: true });
  const { failures, errors } = await diagnose([log], {}, workspace, jobLimit(options));
  const { usd, tokens } = models.spent;
  const report = withErrors(
    { ...emptyReport(), status: 'clean', failures, model: models.model, cost_usd: costOf(usd, options), tokens },
    errors,
  );
  return options.dryRun ? asDryRun(report) : report;
}
