import { sum, unique } from '../support/lists.js';

/** How many tests ended each way, by the runner's own word. */
export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

type Reader = (output: string) => Counts | undefined;

const total = (text: string, pattern: RegExp): number =>
  sum([...text.matchAll(pattern)], ([, amount = '1']) => Number(amount));

/** For a runner whose `summary` lines hold the numbers. A pattern with no group counts its matches. */
function reader(summary: RegExp, patterns: Record<keyof Counts, RegExp>): Reader {
  return (output) => {
    const lines = output.match(summary)?.join('\n');
    return lines === undefined
      ? undefined
      : {
          passed: total(lines, patterns.passed),
          failed: total(lines, patterns.failed),
          skipped: total(lines, patterns.skipped),
        };
  };
}

const IN_WORDS = {
  passed: /(\d+) pass(?:ed|ing)/g,
  failed: /(\d+) fail(?:ed|ing)/g,
  skipped: /(\d+) (?:skipped|ignored|pending|todo|xfailed)/g,
};

/** For a runner that gives the number of all tests, and of those that did not pass. */
const byDifference =
  (read: Reader): Reader =>
  (output) => {
    const counts = read(output);
    return counts && { ...counts, passed: Math.max(0, counts.passed - counts.failed - counts.skipped) };
  };

const nodeSummary = reader(/^[#ℹ] (pass|fail|cancelled|skipped|todo) \d+$/gm, {
  passed: /pass (\d+)/g,
  failed: /(?:fail|cancelled) (\d+)/g,
  skipped: /(?:skipped|todo) (\d+)/g,
});

const READERS: Record<string, Reader> = {
  vitest: reader(/^ +Tests {2}(no tests|\d+ .*\(\d+\))$|^No test files found/gm, IN_WORDS),
  jest: reader(/^Tests: +.*\d+ total$|^No tests found/gm, IN_WORDS),
  // Node.js marks a skipped group, but does not count it.
  'node:test': (output) => {
    const counts = nodeSummary(output);
    return counts && { ...counts, skipped: Math.max(counts.skipped, total(output, /^ *﹣ |^.* # SKIP\b/gm)) };
  },
  mocha: reader(/^ {2}\d+ (passing \(.*\)|failing|pending)$/gm, IN_WORDS),
  pytest: reader(/^(=+ )?(no tests ran|\d+ [a-z ]+(, \d+ [a-z ]+)*) in [\d.]+s\b/gm, IN_WORDS),
  unittest: byDifference(
    reader(/^Ran \d+ tests? in .*\s+(OK|FAILED|NO TESTS RAN).*/gm, {
      passed: /Ran (\d+)/g,
      failed: /(?:[(]|, )(?:failures|errors)=(\d+)/g,
      skipped: /skipped=(\d+)/g,
    }),
  ),
  // Without -v, a package that passes gives no count, whatever is said of the others.
  go: (output) =>
    /^ok\s+\S+\s+[\d.]+s$/m.test(output) && !/--- (PASS|SKIP)/.test(output)
      ? undefined
      : reader(
          /(^ *|"Output":"\s*)--- (PASS|FAIL|SKIP): |\[(no test files|no tests to run|build failed|setup failed)\]/gm,
          { passed: /PASS/g, failed: /FAIL/g, skipped: /SKIP/g },
        )(output),
  cargo: reader(/^test result: .*|^error: (could not compile|no test target named)/gm, IN_WORDS),
  maven: byDifference(
    reader(/^(\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$|^\[ERROR\] COMPILATION ERROR/gm, {
      passed: /run: (\d+)/g,
      failed: /(?:Failures|Errors): (\d+)/g,
      skipped: /Skipped: (\d+)/g,
    }),
  ),
};

/** Node.js reports a file in which no test ran as one pass, under the file's name. */
const FILE_AS_TEST = /^(ok 1 - |✔ )\S+\.[cm]?[jt]s( \([\d.]+ms\))?$/m;

/** Python's runners pass an async test that nothing awaits, and say nothing of a class that they do not collect. */
function withUnrunPythonTests({ passed, failed, skipped }: Counts, output: string, test: string): Counts {
  const named = [...output.matchAll(/coroutine '(?:\w+\.)?(test\w*)' was never awaited/g)].map(([, name = '']) => name);
  const unawaited = Math.min(passed, unique(named).filter((name) => test.includes(`async def ${name}(`)).length);
  const methods = total(test, /^ +(?:async )?def test\w*\(self\b/gm);
  const functions = total(test, /^(?<!fixture.*\r?\n)(?:async )?def test\w*\(/gm);
  const uncollected = Math.min(methods, methods + functions - passed - failed);
  return { passed: passed - unawaited, failed, skipped: Math.max(skipped, uncollected) + unawaited };
}

/** Undefined if no known runner has given a count. `test` is the text of the test, where that is known. */
export function countsIn(output: string, test = ''): Counts | undefined {
  const text = output.replaceAll('\r', '');
  // A plain script with assertions has no tests either, and does pass.
  if (
    /['"]node:test['"]/.test(test) &&
    FILE_AS_TEST.test(text) &&
    /^[#ℹ] suites 0$/m.test(text) &&
    nodeSummary(text)?.passed === 1
  )
    return { passed: 0, failed: 0, skipped: 0 };
  const all = Object.values(READERS).flatMap((read) => read(text) ?? []);
  const of = (kind: keyof Counts): number => sum(all, (counts) => counts[kind]);
  const counts = { passed: of('passed'), failed: of('failed'), skipped: of('skipped') };
  return all.length > 0 ? withUnrunPythonTests(counts, text, test) : undefined;
}

/** Whether Go's, Cargo's or pytest's tests had begun. A test that ends their process leaves no count. */
export const hasStarted = (output: string): boolean =>
  /^=== RUN |^running [1-9]\d* tests?$|^collected [1-9]\d* items?$/m.test(output);

/** Go runs a whole package in one process, so a new test can make another one fail while it passes itself. */
export function failsElsewhere(output: string, test: string): boolean {
  const failed = [...output.matchAll(/^--- FAIL: (\w+)/gm)].map(([, name]) => name);
  // A file with no such function adds to a suite, which runs under a name of the team's.
  const own = [...test.matchAll(/^func ((?:Test|Example|Fuzz)\w*)\(/gm)].map(([, name]) => name);
  return failed.length > 0 && own.length > 0 && !own.some((name) => failed.includes(name));
}
