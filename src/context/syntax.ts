// Reads code by its shape and its indentation, which the supported languages have enough in common for.
import type { Language } from '../change/language.js';
import type { LineRange } from '../generated/report.js';
import { indentOf } from '../support/text.js';

export interface Definition {
  name: string;
  kind: 'function' | 'type' | 'value';
}

// Longer lines are data, and the patterns below need not be fast on them.
const MAX_LINE_CHARS = 300;
const MAX_BLOCK_LINES = 2000;
const MODIFIERS =
  /^(?:(?:export|default|declare|public|private|protected|internal|static|final|abstract|sealed|partial|readonly|virtual|override|async|unsafe|inline|constexpr|typedef|extern(?: "C")?|const(?= fn| enum)|pub(?:\([\w: ]+\))?)\s+)*/;
const STATEMENT =
  /^(?:if|else|elif|elsif|for|foreach|while|do|switch|case|when|match|try|catch|except|with|using|lock|return|throw|raise|yield|await|new|delete|assert|go|defer|import|from|not|and|or|in|func|function|let|var|impl|echo|print|puts|super|this|sizeof|synchronized|goto)\b/;
const COMMENT = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?!\s*(?:define|include))|""")/;

const KEYWORD_FORMS: [Definition['kind'], RegExp][] = [
  [
    'function',
    /^(?:function\b\s*[*&]?|func\s*(?:\([^()]*\))?(?=\s\w+[([])|fn\s|fun\s|def\s+(?:self\.)?|macro_rules!)\s*\$?(\w+)/,
  ],
  [
    'type',
    /^(?:class|interface|trait|module|record(?: struct| class)?|enum (?:class|struct))\s+(?:[A-Z_]+\s+(?=[A-Z]))?(\w+)\b(?!\s*;)/,
  ],
  ['type', /^(?:struct|enum|union)\s+(\w+)\s*(?:[{(<:]|$|where|implements|final)/],
  ['type', /^(?:type\s+(\w+)\s*[\w=<[*]|using\s+(\w+)\s*=)/],
  ['value', /^#\s*define\s+(\w+)/],
  [
    'function',
    /^(?:(?:const|let|var)\s+|[\w.]+\.)?\$?(\w+)\s*(?::[^=(]*=|[:=])\s*(?:useCallback\()?(?:async\s*)?(?:function\b|(?:<[^<>]*>)?\([^()]*\)(?::[^=]*)?\s*=>\s*[^\s\w]|\(\{?$|\w+\s*=>)/,
  ],
];
const DECLARED_VALUE =
  /^(?:(?:const|let|var)\s+)?(?:mut\s+)?(?:[\w.<>[\],?*]+\s+){0,3}?\$?(\w+)\s*(?::[^=]*)?(?:=(?!=)|\{\s*get|$)/;
const SIGNATURE = /^((?:[\w.:<>[\],?*&]+\s+){0,8}[*&]*(?:[\w<>]+::)*)[~#]?(\w+)\s*(?:<[^()]*>)?\((.*)$/;

export const isComment = (line: string): boolean => COMMENT.test(line);

/** The name that a line defines for other code to use, if any. Local variables are not of interest. */
export function definitionOn(line: string, language: Language): Definition | undefined {
  if (line.length > MAX_LINE_CHARS || isComment(line)) return undefined;
  const trimmed = line.trim().replace(/^(?:@\w+\s+|template\s*<[^<>]*>\s*)/, '');
  const text = trimmed.replace(MODIFIERS, '');
  const modified = text !== trimmed;
  for (const [kind, pattern] of KEYWORD_FORMS) {
    const match = pattern.exec(text);
    if (match) return { kind, name: match[1] ?? match[2] ?? '' };
  }
  const typedef = language === 'c' ? /^(?:typedef .*?|\} ?)(\w+);$/.exec(line) : null;
  if (typedef?.[1]) return { kind: 'type', name: typedef[1] };
  if (language === 'rust' && /^struct \w+;/.test(text))
    return { kind: 'type', name: text.slice('struct '.length, text.indexOf(';')) };

  const method = methodName(text, modified, indentOf(line) === 0, language);
  if (method) return { kind: 'function', name: method };
  const name = !STATEMENT.test(text) || /^(let|var)\b/.test(text) ? DECLARED_VALUE.exec(text)?.[1] : undefined;
  if (!name || (!modified && !text.includes('='))) return undefined;
  return modified ||
    indentOf(line) === 0 ||
    /^[A-Z][A-Z0-9_]+$/.test(name) ||
    (language === 'go' && /^\t[A-Z]\w*\s[^:]*=/.test(line))
    ? { kind: 'value', name }
    : undefined;
}

/** Functions that no keyword introduces, told from calls by what stands around them. */
function methodName(text: string, modified: boolean, topLevel: boolean, language: Language): string | undefined {
  if (!['js', 'java', 'csharp', 'c'].includes(language) || STATEMENT.test(text)) return undefined;
  const [, before, name, after = ''] = SIGNATURE.exec(text) ?? [];
  if (!name || STATEMENT.test(name) || /^[?:,]|,\s*$/.test(before ?? '')) return undefined;
  if (after.endsWith(';') && !(language === 'csharp' && /\)\s*=>/.test(after) && before)) return undefined;
  if (modified || /\s/.test(before ?? '')) return name;
  if (language === 'c') return topLevel ? name : undefined;
  return /\)[^()]*\{$/.test(after) && !/=>|function|^['"`]/.test(after) ? name : undefined;
}

/** The last line of the block that starts at a line. Lines count from 1. */
export function blockEnd(lines: string[], first: number): number {
  const depth = indentOf(lines[first - 1] ?? '');
  let last = first;
  for (let number = first + 1; number <= Math.min(lines.length, first + MAX_BLOCK_LINES); number++) {
    const line = lines[number - 1] ?? '';
    const text = line.trim();
    if (text === '' || /^(#\s*(if|el|endif)|\w+:$)/.test(line)) continue;
    const continues = /^([{)\]>]|where\b|rescue\b|ensure\b|(public|private|protected):)/.test(text);
    const closes = /^(\}|end\b)/.test(text);
    if (indentOf(line) < depth || (indentOf(line) === depth && !continues && !closes)) break;
    last = number;
    if (indentOf(line) === depth && closes && !/[{(]$/.test(text)) break;
  }
  return last;
}

/** The innermost function around a line, or else the innermost type or value. */
export function enclosing(lines: string[], number: number, language: Language): (Definition & LineRange) | undefined {
  let fallback: (Definition & LineRange) | undefined;
  let depth = Infinity;
  for (let first = number; first >= Math.max(1, number - MAX_BLOCK_LINES) && depth > 0; first--) {
    const line = lines[first - 1] ?? '';
    // An opening brace or the end of a long signature stands level with the line that is looked for.
    if (indentOf(line) >= depth || isComment(line) || /^\s*($|[{})\]>]|end\b|where\b|\w+:$)/.test(line)) continue;
    depth = indentOf(line);
    const definition = definitionOn(line, language);
    const block = definition && { ...definition, first, last: blockEnd(lines, first) };
    if (!block || block.last < number) continue;
    if (block.kind === 'function') return block;
    fallback ??= block;
  }
  return fallback;
}

export function namesOn(line: string): string[] {
  return line.length > MAX_LINE_CHARS ? [] : (line.match(/[A-Za-z_]\w{2,}/g) ?? []);
}
