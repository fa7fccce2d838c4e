import { stripVTControlCharacters } from 'node:util';
import { parseJson } from '../../../support/text.js';

const TIMESTAMP = /^\ufeff?(?:\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z ?)?/;
const MAX_LINE_CHARS = 600;

/** The runner's own word that a step has failed. */
export const STEP_FAILED = /^##\[error]/;
export const STEP_STARTED = /^##\[group]Run /;

/** A test has passed, or the next one starts. */
const PASSED = /^\s*(?:[✓✔√]|ok\b|PASS\b|--- PASS|=== RUN)|(?:\.\.\. ok| PASSED(?: +\[ *\d+%])?)$/;
/** What shows that a line tells of a failure. The surest kind comes first. */
const SIGNS = [
  // The verdict of a test runner, a compiler, a linter or a package manager.
  /^\s*(?:FAIL\b|FAILED\b|● (?!Console)|[✕✗×✖] |not ok \d|--- FAIL|E {3}|npm (?:ERR!|error) |panic: |error(?:\[E\d+])?: |fatal: |\d+:\d+ +error |\[ERROR] \S+:\[)|AssertionError|panicked at|error TS\d+|\d: error\b|^\S+\.go:\d+:\d+: /,
  /\w(?:Error|Exception)\b|\bError:|^Traceback|\b(?:Killed|Segmentation fault|out of memory|No space left)\b/,
  /\b(?:error|fail(?:ed|ure|s)?|fatal|timed? ?out|denied|refused|not found|cannot)\b/i,
];

/** What Docker, Compose and the runners of a monorepo put before each line of a tool's output. */
const PREFIX =
  /^(?!\[ERROR]|\S+:\d+: )(?:#\d+ [\d.]+|[\w.-]{1,80} +\||\[[\w:@/. -]{1,80}]|[\w@/.-]{1,80}[: ][\w:-]{1,80}:) /;

export const RANKS = SIGNS.length;

export const isPass = (line: string): boolean => PASSED.test(line) || PASSED.test(line.replace(PREFIX, ''));

/** How sure it is that a line tells of a failure, with 0 the surest. Undefined if nothing says so. */
export function rankOf(line: string): number | undefined {
  const bare = line.replace(PREFIX, '');
  const rank = isPass(line) ? -1 : SIGNS.findIndex((sign) => sign.test(line) || (bare !== line && sign.test(bare)));
  return rank < 0 ? undefined : rank;
}

/** What `gh run view --log` puts before the time: the job and the step. */
const JOB_AND_STEP = /^[^\t]{1,300}\t[^\t]{1,300}\t(?=\ufeff?\d{4}-\d\d-\d\dT)/;

/** A colour's code as `gh` writes it. */
const SPELT_COLOUR = /\^\[\[[\d;]*m/g;

/** A line as its program printed it: with no wrapping, timestamp or colours. */
export const plainLine = (raw: string): string =>
  stripVTControlCharacters(unwrapped(raw.replace(JOB_AND_STEP, '').replace(TIMESTAMP, '')))
    .replace(SPELT_COLOUR, '')
    .trimEnd();

/** The text in an event of `go test -json`, or in a line of Docker's JSON log. An event with none is no line. */
function unwrapped(line: string): string {
  const start = line.search(/\{"(Time|Action|ImportPath|log)":/);
  const event = (start < 0 ? undefined : parseJson(line.slice(start))) as
    { Action?: unknown; Output?: unknown; log?: unknown } | undefined;
  const text = event?.Output ?? event?.log ?? (event?.Action ? '' : undefined);
  return typeof text === 'string' ? text && line.slice(0, start) + text : line;
}

/** A long line is cut around its sign. Words that are cut go whole, since half a secret would not be recognised. */
export function shortened(line: string): string {
  if (line.length <= MAX_LINE_CHARS) return line;
  const sign = SIGNS.map((pattern) => line.search(pattern)).find((index) => index >= 0) ?? 0;
  const start = Math.max(0, sign - MAX_LINE_CHARS / 4);
  const part = line.slice(start, start + MAX_LINE_CHARS);
  return (start > 0 ? part.replace(/^[\w.+/=-]*/, '…') : part).replace(/(?<![\w.+/=-])[\w.+/=-]*$/, '…');
}
