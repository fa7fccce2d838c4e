import { clip, cutMiddle, printable, splitLines, squeeze } from '../support/text.js';

const SHOWN_LINES = 12;
const LINES_BEFORE = 2;
const MAX_LINE_CHARS = 160;
const STACK_FRAME = /^\s*(at |❯ .*:\d+:\d+$)|[ (](node:|file:\/\/)\S+:\d+:\d+\)?$/;
// The most telling kind of line comes first.
const SIGNS = [
  /\w(Error|Exception)\b|^[\s#]*Error\b|^E {2,}|panicked at|^--- FAIL|^\s+● (?!Console)/,
  /\b(error|expected|fail(ed|s)?)\b/i,
];

// A test's name may hold a word such as Error.
const GOES_WELL = /^\s*(=== (RUN|PAUSE|CONT|NAME) |--- PASS: |[✓✔] |PASSED |ok \d)|\.\.\. ok$/;

const linesOf = (output: string): string[] =>
  splitLines(output).filter((line) => line.trim() !== '' && !STACK_FRAME.test(line));

const signIn = (lines: string[]): number | undefined =>
  SIGNS.map((pattern) => lines.findIndex((line) => pattern.test(line) && !GOES_WELL.test(line))).find(
    (index) => index >= 0,
  );

/** The few lines of a test's output that say why it failed, or else its last ones. */
export function tellingLines(output: string): string {
  const lines = linesOf(output);
  const start = Math.max(0, Math.min((signIn(lines) ?? Infinity) - LINES_BEFORE, lines.length - SHOWN_LINES));
  return lines
    .slice(start, start + SHOWN_LINES)
    .map((line) => printable(clip(line, MAX_LINE_CHARS)))
    .join('\n');
}

/** The one line that says it best. */
export function tellingLine(output: string): string {
  const lines = linesOf(output);
  return printable(squeeze(lines.at(signIn(lines) ?? -1) ?? '').replace(/^[#E] /, ''));
}

const TRACE_LINE =
  /^[\s#]*(at \S|❯ .*:\d+:\d+$|File ".*", line \d+)|[ (](node:|file:\/\/)\S+:\d+:\d+\)?$|^\t\S+\.go:\d+/;
const KEPT_FRAMES = 2;

/** Output for a model: each stack trace is cut to its top, and the whole is cut in the middle. */
export function forModel(output: string, maxBytes: number): string {
  let frames = 0;
  const lines = splitLines(output).filter((line) => (frames = TRACE_LINE.test(line) ? frames + 1 : 0) <= KEPT_FRAMES);
  return cutMiddle(lines.join('\n'), maxBytes);
}

// Only a runner's own lines lose their times, since a probe may print a time as its result.
const TIMING_LINE = /^[ #ℹ]*duration_ms:? [\d.]+$|^ {3}(Duration|Start at) {2}\d.*|^Time: {4,}\d.*/gm;
const RESULT_LINE =
  /^ *([✓✔✕✖×❯▶﹣] |--- (PASS|FAIL|SKIP): |(ok|PASS|FAIL)\s|=+ |\d+ (pass|fail|skipp)(ed|ing)|Ran \d|test result: |Finished ).*/gm;

/** Whether two runs printed the same, apart from how long they took. */
export function printedTheSame(a: string, b: string): boolean {
  const timeless = (text: string): string =>
    text.replace(TIMING_LINE, '').replace(RESULT_LINE, (line) => line.replace(/\d[\d.]* ?m?s\b/g, ''));
  return timeless(a) === timeless(b);
}
