import { clip, count, printable, squeeze } from '../../support/text.js';
import type { FixAccount } from './wording.js';

const MAX_HEADLINE_CHARS = 72;
/** What commitlint allows for any line. */
export const MAX_LINE_CHARS = 100;

/** In a commit's message, GitHub acts on mentions, references such as "fixes #1" and "[skip ci]", and a release tool on "BREAKING CHANGE". */
const inert = (text: string): string =>
  printable(squeeze(text))
    .replace(/[@#](?=\w)|\bGH-(?=\d)|:\/\/|\[(?=(?:skip|no|ci|actions)\W)/gi, '$& ')
    .replace(/(?<=breaking)[ -](?=change)/gi, '\u00a0');

/** A conventional commit. */
export function commitMessage(fixed: FixAccount['fixed'], askedBy: string): { headline: string; body: string } {
  const [first] = fixed;
  const subject =
    (first && fixed.length === 1 && asSubject(inert(first.summary))) ||
    `resolve ${count(fixed.length, 'review finding')}`;
  const items = fixed.map(({ id, file, summary }) => wrapped(`- ${inert(summary)} (${inert(file)}, ${id})`));
  return {
    headline: clip(`fix: ${subject}`, MAX_HEADLINE_CHARS),
    body: `What was wrong:\n${items.join('\n')}\n\n${wrapped(`Proofmark made this commit because ${askedBy} asked for it.`)}`,
  };
}

/** A subject has no capital at its start and no full stop at its end. A name keeps its case, in backticks. */
const asSubject = (summary: string): string =>
  summary
    .replace(/^\p{Lu}\S*/u, (word) => (/^.[\p{Ll}'-]*[,:]?$/u.test(word) ? word.toLowerCase() : `\`${word}\``))
    .replace(/[. ]+$/, '');

function wrapped(text: string): string {
  const lines: string[] = [];
  // A character may take two of the units that commitlint counts.
  for (const word of text.match(/[\x21-\x7e]{1,97}(?: |$)|[^ ]{1,48}(?: |$)|[^ ]{48}/gu) ?? []) {
    const last = lines.at(-1);
    if (last !== undefined && (last + word.trimEnd()).length <= MAX_LINE_CHARS) lines[lines.length - 1] = last + word;
    else lines.push(last === undefined ? word : `  ${word}`);
  }
  return lines.map((line) => line.trimEnd()).join('\n');
}
