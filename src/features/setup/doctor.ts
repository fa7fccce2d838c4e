import { posix } from 'node:path';
import type { LoadedChange } from '../../change/load.js';
import { isTest } from '../../change/order.js';
import { type FileContents, isPlainFile } from '../../git/paths.js';
import type { Suite } from '../../settings/test-options.js';
import { tellingLines } from '../../suites/output.js';
import { runsMoreThanOneFile, scriptFor } from '../../suites/shell-command.js';
import { Suites } from '../../suites/suites.js';
import { noticed, remedyFor, spoilt, whatHappened } from '../../suites/test-run.js';
import type { TestJob } from '../../suites/test-runner.js';
import { groupBy } from '../../support/lists.js';
import { printable, shellWord, splitLines, squeeze } from '../../support/text.js';
import { languageOf } from '../../syntax/language.js';
import type { Workspace } from '../../workspace/workspace.js';

export interface Diagnosis {
  suite: Suite;
  /** What is wrong, and then what to do. Undefined for a suite that works. */
  fault?: string;
  /** The test that was tried last. */
  test?: string;
  /** What the run at fault printed. */
  output?: string;
}

const TRIED_TESTS = 5;
/** A runner or a build may load these, whatever the test does. */
const TOOLING =
  /(^|\/)(\.[^/]+|scripts?\/.*|[^/]*\.(config|conf|setup|workspace)\.[^/]+|(conftest|setup|noxfile)\.py|build\.\w+|setup-?tests\.\w+)$/i;

/** Checks a suite: one of the team's tests passes, a broken one does not, and the team's notices when the code is spoilt. */
export async function diagnoseSuite(suite: Suite, suites: Suites, { change, host }: Workspace): Promise<Diagnosis> {
  const { runner } = suites;
  const tests = await testsToTry(suite, suites);
  let found: Diagnosis | undefined;
  for (const { test, files = new Map<string, Buffer>() } of tests) {
    host.log.info(`  Running ${test}${suite.build && !found ? ', after the build' : ''}`);
    const run = await runner.run({ test, files });
    host.signal.throwIfAborted();
    if (run.result !== 'passed') {
      const remedy = `${remedyFor(run)} To compare, run it outside the sandbox: ${commandLine(suite, test)}`.trim();
      found ??= { suite, test, output: run.output, fault: `Your test ${test} ${whatHappened(run)}. ${remedy}` };
      if (run.result === 'build failed' || run.result === 'not started') break;
      continue;
    }
    host.log.info('  It passes. Running it broken, and with the code spoilt');
    const [broken, withoutCode] = await Promise.all([
      runner.run({ test, files: new Map([[test, spoilt(test)]]) }),
      runner.run({ test, files, edits: await spoiltCode(suite, test, change) }),
    ]);
    host.signal.throwIfAborted();
    if (!noticed(broken, run))
      return {
        suite,
        test,
        output: broken.output,
        fault: `The command does not fail when ${test} is broken. Remove any || true or pipe, and give the runner the test's path, as in: command: RUNNER {file}`,
      };
    if (noticed(withoutCode, run)) return { suite, test };
    found = {
      suite,
      test,
      fault: `${test} passes even with your code spoilt, so it likely runs a built or an installed copy. ${languageOf(test) === 'python' ? 'Make the install editable: pip install -e .' : 'Tell the suite how to build, as in: build: npm run build'}`,
    };
  }
  return (
    found ?? {
      suite,
      fault:
        'It takes none of your tests, so it cannot be checked. Correct its paths, or put it before a suite that takes them, or add a test. Then run: proofmark doctor',
    }
  );
}

async function testsToTry(suite: Suite, { runner, team }: Suites): Promise<TestJob[]> {
  const own = team.all.find((path) => runner.suiteOf(path) === suite);
  if (own) {
    const tests = (await team.nearest({ file: own }, suite)).map(({ path }) => path);
    // A command that runs a whole folder would only do the same again.
    const distinct = [...groupBy(tests, (test) => (runsMoreThanOneFile(suite) ? posix.dirname(test) : test)).values()];
    return distinct.flatMap(([test]) => (test ? [{ test }] : [])).slice(0, TRIED_TESTS);
  }
  // A crate's own tests may all be inline. Any test in tests/ is compiled against its code.
  const test = posix.join(suite.cwd, 'tests/proofmark_doctor.rs');
  return /\bcargo\b/.test(suite.command) && runner.suiteOf(test) === suite
    ? [{ test, files: new Map([[test, Buffer.from('#[test]\nfn builds() {}\n')]]) }]
    : [];
}

async function spoiltCode(
  { build, setup, command }: Suite,
  test: string,
  { head, headFiles }: LoadedChange,
): Promise<FileContents> {
  const commands = [build, setup, command].join('\n');
  const isCode = (path: string): boolean =>
    languageOf(path) !== undefined || posix.extname(path) === posix.extname(test);
  const paths = [...headFiles]
    .filter(
      ([path, entry]) =>
        isPlainFile(entry) &&
        isCode(path) &&
        !isTest(path) &&
        !TOOLING.test(path) &&
        !commands.includes(posix.basename(path)),
    )
    .map(([path]) => path);
  return new Map([...(await head.readBytes(paths))].map(([path, content]) => [path, spoilt(path, content)]));
}

/** What a person would type at the repository's root. */
function commandLine({ cwd, build, setup, command }: Suite, test: string): string {
  const { parameters } = scriptFor(command, posix.relative(`/${cwd}`, `/${test}`));
  const filled = command.replace(/(?<!\$)\{(file|dir|name)\}/g, (_, name: string) =>
    shellWord(parameters[['file', 'dir', 'name'].indexOf(name)] ?? ''),
  );
  return [cwd && `cd ${shellWord(cwd)}`, build?.trim(), setup?.trim(), filled].filter(Boolean).join(' && ');
}

export function diagnosisLines({ suite: { cwd, command }, test = '', fault, output }: Diagnosis): string[] {
  const details = fault
    ? [...splitLines(tellingLines(output ?? '')).map((line) => `| ${line}`), fault]
    : [`${test} passes, and fails once it or your code is broken.`];
  return [
    `${fault ? 'FAULT' : 'ok'}  ${squeeze(command)}${cwd && ` (in ${cwd})`}`,
    ...details.map((line) => `    ${line}`),
  ].map(printable);
}
