import type { LineRange } from '../generated/report.js';
import { sum } from '../support/lists.js';
import { indentOf, splitLines, squeeze } from '../support/text.js';
import { parsesCleanly } from '../syntax/parse.js';
import { isNotebook } from './cells.js';

/** The lines that a suggestion would replace, in their file. */
interface Target {
  before: string[];
  quoted: string[];
  after: string[];
}

// What a byte that is not UTF-8 is read as.
const UNDECODED = '\ufffd';
const DIFF_MARGIN = /^\s*(\d+\s|[+-]+)/;
// Blocks that a word closes, as in shell, Ruby, Lua, Elixir, SQL and Basic.
const OPENING_WORD =
  /\b(if|unless|case|select|switch|for|foreach|while|until|loop|do|begin|try|let|def|fn|function|sub|class|module|struct)\b/i;
const CLOSING_WORD = /(^|;)\s*(fi|done|esac|end(if|for|foreach|while|switch|case|function)?)\b(?!\s*[=:])/i;
const MULTILINE_STRING = /`|"""|'''|<</;

/** The text that can safely replace these lines, repaired where that is certain. Null if there is none. */
export async function committable(
  suggestion: string,
  path: string,
  lines: string[],
  { first, last }: LineRange,
): Promise<string | null> {
  if (isNotebook(path) || [suggestion, ...lines].some((line) => line.includes(UNDECODED))) return null;
  const target = { before: lines.slice(0, first - 1), quoted: lines.slice(first - 1, last), after: lines.slice(last) };
  const suggested = splitLines(suggestion);
  const trimmed = withoutNeighbours(suggested, target);
  const repaired = trimmed && indented(trimmed, target.quoted);
  if (!repaired || repaired.join('\n') === target.quoted.join('\n')) return null;
  // A suggestion that lost its margin matches a neighbour only by chance, so the two repairs exclude each other.
  if (trimmed.length < suggested.length && repaired.join('\n') !== trimmed.join('\n')) return null;

  const parses = (middle: string[]): Promise<boolean | undefined> =>
    parsesCleanly(path, [...target.before, ...middle, ...target.after, ''].join('\n'));
  const breaksFile = (await parses(repaired)) === false && (await parses(target.quoted));
  return breaksFile ? null : repaired.join('\n');
}

/** Drops the lines at a suggestion's edges that only repeat the file's lines around it. */
function withoutNeighbours(suggested: string[], { before, quoted, after }: Target): string[] | undefined {
  const rest = suggested.slice(repeatedAtStart(suggested, quoted, before));
  const kept = rest.slice(0, rest.length - repeatedAtStart(rest.toReversed(), quoted.toReversed(), after.toReversed()));
  const wasTrimmed = kept.length < suggested.length;
  if (wasTrimmed && (!kept.some(hasText) || openBrackets(kept) !== openBrackets(quoted))) return undefined;
  const blocksLeftOpen = openBlocks(kept) - openBlocks(quoted);
  if (wasTrimmed && suggested.some(closesBlock) && blocksLeftOpen !== 0) return undefined;

  const isOwnCloser = (line: string): boolean => closesBlock(line) && blocksLeftOpen >= 0;
  // A neighbour that is still there was moved or indented anew, and would stand twice.
  const holds = (lines: string[], line: string): boolean => lines.some((each) => squeeze(each) === squeeze(line));
  const doubled = [before.findLast(hasText), after.find(hasText)].some(
    (line = '') => /\w/.test(line) && !isOwnCloser(line) && holds(kept, line) && !holds(quoted, line),
  );
  return doubled ? undefined : kept;
}

/** How many of the first suggested lines are the last of `before`, and not simply the first quoted ones. */
function repeatedAtStart(suggested: string[], quoted: string[], before: string[]): number {
  for (let length = Math.min(suggested.length, before.length); length > 0; length--) {
    const start = suggested.slice(0, length);
    const equals = (lines: string[]): boolean =>
      start.every((line, index) => line.trimEnd() === lines[index]?.trimEnd());
    if (equals(before.slice(-length)) && start.some(hasText) && !equals(quoted)) return length;
  }
  return 0;
}

/** The suggestion at the depth of the lines that it replaces. Undefined if its depth is in doubt. */
function indented(suggested: string[], quoted: string[]): string[] | undefined {
  const [opening, ...others] = suggested.filter(hasText);
  if (opening === undefined) return suggested;
  const original = quoted.find(hasText) ?? opening;
  const copied = DIFF_MARGIN.exec(opening)?.[1];
  if (copied && copied !== DIFF_MARGIN.exec(original)?.[1]) return undefined;
  const [margin, given] = [marginOf(original), marginOf(opening)];
  const isShiftOnly = squeeze(suggested.join('\n')) === squeeze(quoted.join('\n'));
  // The depth itself is the fix, unless it was lost altogether.
  if (isShiftOnly) return given === '' && margin !== '' ? undefined : suggested;

  // A later line at the left edge shows that all lines lost their margin, and not only the first.
  const allLostIt =
    given === '' &&
    quoted.filter(hasText).every((line) => line.startsWith(margin)) &&
    (others.length === 0 ||
      (others.some((line) => indentOf(line) === 0) && !MULTILINE_STRING.test(suggested.join('\n'))));
  if (given !== margin && !allLostIt) return undefined;
  const lines = suggested.map((line) => (given !== margin && hasText(line) ? margin + line : line));
  const mixesTabs = (some: string[]): boolean => /\t/.test(some.map(marginOf).join('')) && some.some(hasSpacedMargin);
  return mixesTabs(lines) && !mixesTabs(quoted) ? undefined : lines;
}

const hasText = (line: string): boolean => line.trim() !== '';

const marginOf = (line: string): string => line.slice(0, indentOf(line));

const hasSpacedMargin = (line: string): boolean => marginOf(line).includes(' ');

const openBrackets = (lines: string[]): number =>
  sum(lines, (line) => line.split(/[([{]/).length - line.split(/[)\]}]/).length);

const closesBlock = (line: string): boolean => CLOSING_WORD.test(line);

/** An estimate, for languages with no grammar here. In `end if`, the second word opens nothing. */
const openBlocks = (lines: string[]): number =>
  sum(lines, (line) => Number(OPENING_WORD.test(line.split(CLOSING_WORD)[0] ?? '')) - Number(closesBlock(line)));
