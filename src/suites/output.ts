import { clip, printable, splitLines } from '../support/text.js';

const SHOWN_LINES = 12;
const LINES_BEFORE = 2;
const MAX_LINE_CHARS = 160;
const STACK_FRAME = /^\s*(at |❯ .*:\d+:\d+$)|[ (](node:|file:\/\/)\S+:\d+:\d+\)?$/;
// The most telling kind of line comes first.
const SIGNS = [
  /\w+(Error|Exception)\b|^E {2,}|panicked at|^--- FAIL|^\s+● (?!Console)/,
  /\b(error|expected|fail(ed|s)?)\b/i,
];

/** The few lines of a test's output that say why it failed, or else its last ones. */
export function tellingLines(output: string): string {
  const lines = splitLines(output).filter((line) => line.trim() !== '' && !STACK_FRAME.test(line));
  const sign = SIGNS.map((pattern) => lines.findIndex((line) => pattern.test(line))).find((index) => index >= 0);
  const start = Math.max(0, Math.min((sign ?? Infinity) - LINES_BEFORE, lines.length - SHOWN_LINES));
  return lines
    .slice(start, start + SHOWN_LINES)
    .map((line) => printable(clip(line, MAX_LINE_CHARS)))
    .join('\n');
}
