import { digest, indentOf, squeeze } from '../support/text.js';

interface Heading {
  indent: number;
  text: string;
  /** The digest of the heading and of those around it. It is made only when a line stands under it. */
  key?: string;
}

// A brace on its own line, or the end of a long signature, names nothing.
const NAMES_SOMETHING = /^\s*(?![\s)\]}]).*[\p{L}\p{N}]/u;

/** For each line, a key of the function or block that holds it. Indentation tells this in any language. */
export function enclosingKeys(lines: string[]): string[] {
  const headings: Heading[] = [];
  return lines.map((text) => {
    const opens = NAMES_SOMETHING.test(text);
    const indent = indentOf(text);
    while (opens && (headings.at(-1)?.indent ?? -1) >= indent) headings.pop();
    const inner = headings.at(-1);
    const key = inner ? (inner.key ??= digest(headings.at(-2)?.key, squeeze(inner.text))) : '';
    if (opens) headings.push({ indent, text });
    return key;
  });
}

/** For each line, a key of its text and its function, so that a twin elsewhere is not taken for it. */
export const lineKeys = (lines: string[]): string[] =>
  enclosingKeys(lines).map((key, index) => digest(key, squeeze(lines[index] ?? '')));
