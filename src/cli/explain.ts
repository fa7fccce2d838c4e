import { createReadStream } from 'node:fs';
import { collect } from '../change/collect.js';
import { parseChoice, readOptions, type RunOptions } from '../config/options.js';
import type { Report } from '../generated/report.js';
import type { JobLog } from '../logs/alike.js';
import { tellingParts } from '../logs/excerpt.js';
import { diagnose } from '../passes/diagnosis/ask.js';
import { jobLimit } from '../passes/spend-limit.js';
import { changeOf, workSoFar } from '../repo/local-change.js';
import { LocalClone } from '../repo/local.js';
import { asDryRun, costOf, emptyReport, reportOfError, withErrors } from '../report/report.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Host } from '../support/host.js';
import { type Command, misuse } from './command.js';
import type { Flags } from './flags.js';
import { printReport } from './formats.js';
import { assignmentFor } from './local-run.js';
import { localModels } from './models.js';
import type { Terminal } from './terminal.js';

export const explainCommand: Command = {
  usage: '[LOG] [--base REF] [--format text|json] [options]',
  purpose: 'says why a build or test failed, from its log in a file or on standard input.',
  help: '',
  flags: { valued: ['base', 'format'], switches: [] },
  run,
};

async function run({ text, positionals: [path, extra] }: Flags, terminal: Terminal): Promise<number> {
  if (extra !== undefined) throw misuse(`${extra} is not expected here: explain takes one log`);
  const format = parseChoice('format', text('format') ?? 'text', ['text', 'json']);
  const options = readOptions(text);
  // The time limit starts once the command that writes the log has ended.
  const log = await readLog(path === '-' ? undefined : path);
  const running = terminal.host(options.timeoutMinutes, format === 'text' ? 'stdout' : 'stderr', (host) =>
    explain(log, text('base'), options, host),
  );
  return printReport(await running.catch(reportOfError), format, 'branch', terminal);
}

async function readLog(path: string | undefined): Promise<JobLog> {
  if (path === undefined && process.stdin.isTTY)
    throw misuse('The log is missing: name a file, or run npm test 2>&1 | proofmark explain');
  const name = path ?? 'standard input';
  const lines = await tellingParts(path === undefined ? process.stdin : createReadStream(path)).catch(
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

async function explain(log: JobLog, base: string | undefined, options: RunOptions, host: Host): Promise<Report> {
  const clone = await LocalClone.open(process.cwd(), host);
  const change = await (base === undefined
    ? workSoFar(clone)
    : changeOf(clone, { kind: 'branch-and-uncommitted', base }));
  const collected = await collect(await assignmentFor(change, clone, options, host));
  const models = localModels(options, clone.root, host);
  const { failures, errors } = await diagnose([log], {}, collected, { models, limit: jobLimit(options) });
  const { usd, tokens } = models.spent;
  const report = withErrors(
    { ...emptyReport(), status: 'clean', failures, model: models.model, cost_usd: costOf(usd, options), tokens },
    errors,
  );
  return options.dryRun ? asDryRun(report) : report;
}
