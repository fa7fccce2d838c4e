import { sarifOf } from '../render/sarif.js';
import { terminalText } from '../render/terminal.js';
import { blockingFindings, reportOfError } from '../report/report.js';
import { VERSION } from '../support/version.js';
import { HELP, parseArguments } from './arguments.js';
import { runLocally } from './local-run.js';
import { EXIT, Terminal } from './terminal.js';

export const main = (): Promise<void> => Terminal.run(proofmark);

async function proofmark(args: string[], terminal: Terminal): Promise<number> {
  const invocation = parseArguments(args);
  if (!('options' in invocation)) {
    terminal.print(invocation.command === 'help' ? HELP : `${VERSION}\n`);
    return EXIT.passed;
  }
  const { command, format, options, target } = invocation;
  const running = terminal.host(options.timeoutMinutes, format === 'text' ? 'stdout' : 'stderr', (host) =>
    runLocally({ ...invocation, directory: process.cwd() }, host),
  );
  const report = terminal.secrets.redactAll(await running.catch(reportOfError));

  if (format === 'json') terminal.print(`${JSON.stringify(report, null, 2)}\n`);
  else if (format === 'sarif') terminal.print(sarifOf(report, command));
  else if (report.status !== 'failed') terminal.print(terminalText(report, terminal.color));
  if (report.head_sha && report.files.length === 0 && target.kind === 'branch') {
    terminal.say(
      `There is no difference from ${target.base ?? 'the default branch'}. See --base, --commit and --uncommitted.`,
    );
  }
  for (const error of report.errors) terminal.say(`error: ${error}`);
  if (report.status === 'failed' || report.status === 'incomplete') return EXIT.failed;
  return blockingFindings(report).length > 0 ? EXIT.blocked : EXIT.passed;
}
