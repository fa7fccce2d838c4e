import type { LineRange } from '../generated/report.js';
import type { Piece } from '../change/plan.js';
import { type Language } from '../change/language.js';
import { definitionOn, enclosing, isComment, namesOn } from './syntax.js';

/** What a reader of one piece of diff would want to look up. */
export interface Needs {
  path: string;
  language: Language;
  /** The parts of the file around the changes. */
  surroundings: LineRange[];
  /** The names that it uses, with how much each matters. */
  uses: Map<string, number>;
  /** The names whose definitions it changes, with how likely that is to affect a caller. */
  changes: Map<string, number>;
  /** The words of its import lines. */
  imports: Set<string>;
}

const WHOLE_FUNCTION_LINES = 90;
const LINES_AROUND = 20;
const SIGNATURE_LINES = 4;
// More names than these could never fit in a batch's context.
const MAX_USES = 500;
const MAX_CHANGES = 60;
// Outside a function, each search for one can read far up the file.
const MAX_SEARCHES = 60;
const LINES_BETWEEN_SEARCHES = 3;
const WEIGHTS = { '+': 3, '-': 1.5, ' ': 1 };
const IMPORT =
  /^\s*(import|from|use|pub use|using|#\s*include|require|include)\b|\bfrom\s+['"]|\brequire(_relative|_once)?\b|^\s*(\w+ )?"[\w./-]+"$/;

export function needsOf({ change, hunks }: Piece, lines: string[], language: Language): Needs {
  const needs: Needs = {
    path: change.path,
    language,
    surroundings: [],
    uses: new Map(),
    changes: new Map(),
    imports: importsOf(lines),
  };
  const raise = (weights: Map<string, number>, name: string, weight: number): void => {
    weights.set(name, Math.max(weights.get(name) ?? 0, weight));
  };
  // A new file is all in the diff, and has nothing around it.
  let [seenUpTo, searches] = [0, change.status === 'added' ? 0 : MAX_SEARCHES];
  for (const { mark, text, new: number } of hunks.flat()) {
    if (text.trim() === '' || isComment(text)) continue;
    const defined = definitionOn(text, language);
    if (defined && mark !== ' ') raise(needs.changes, defined.name, mark === '-' ? 3 : 1);
    for (const name of namesOn(text)) {
      if (name !== defined?.name) raise(needs.uses, name, WEIGHTS[mark] * prominence(name, text));
    }

    if (mark === ' ' || number <= seenUpTo || searches-- <= 0) continue;
    seenUpTo = number + LINES_BETWEEN_SEARCHES;
    const block = enclosing(lines, number, language);
    if (!block) continue;
    raise(needs.changes, block.name, block.kind === 'function' ? 2 : 1);
    const { first, last } = block;
    const near = { first: Math.max(first, number - LINES_AROUND), last: Math.min(last, number + LINES_AROUND) };
    const whole = last - first < WHOLE_FUNCTION_LINES;
    needs.surroundings.push(...(whole ? [{ first, last }] : [{ first, last: first + SIGNATURE_LINES - 1 }, near]));
    if (block.kind === 'function') seenUpTo = whole ? last : Math.min(last, number + LINES_AROUND / 2);
  }
  return { ...needs, uses: weightiest(needs.uses, MAX_USES), changes: weightiest(needs.changes, MAX_CHANGES) };
}

const weightiest = (weights: Map<string, number>, most: number): Map<string, number> =>
  new Map([...weights].sort(([, a], [, b]) => b - a).slice(0, most));

/** A call, a type or a constant is worth more than a word that may be a local variable. */
function prominence(name: string, line: string): number {
  return line.includes(`${name}(`) || /^[A-Z]/.test(name) ? 1 : 0.4;
}

export function importsOf(lines: string[]): Set<string> {
  const imports = lines.slice(0, 300).filter((line) => line.length < 300 && IMPORT.test(line));
  return new Set(imports.flatMap((line) => line.toLowerCase().match(/[\w-]+/g) ?? []));
}
