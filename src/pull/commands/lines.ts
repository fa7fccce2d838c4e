import EmailReplyParser from 'email-reply-parser';
import { clip, squeeze } from '../../support/text.js';

/** A line of a comment, and whose it is. `mail` is what a mail program added: a signature, or the message that is answered. */
export interface Line {
  text: string;
  kind: 'words' | 'code' | 'quote' | 'mail';
}

const FENCE = /^ {0,3}(`{3,}|~{3,})/;
const QUOTE = /^ {0,3}>/;
const MARKDOWN_RULE = /^\s*[-_=+]{3,4}\s*$/;
// The mail parser's patterns are slow on long text, which a stranger could send. A header is short.
const MAX_HEADER_CHARS = 200;
// Past this many lines of a person's own, the rest is read as no command and shown to no model.
const MAX_OWN_LINES = 200;
const QUOTE_CHARS = 100;

/** The lines from the first that is not blank. */
export function commentLines(body: string): Line[] {
  const texts = body.replace(/^\s*\n|^\ufeff/, '').split(/\r?\n/);
  const lines: Line[] = [];
  let fence: string | undefined;
  let isSignature = false;
  for (let [index, own] = [0, 0]; index < texts.length && own < MAX_OWN_LINES; index++) {
    const text = texts[index] ?? '';
    const [, mark] = FENCE.exec(text) ?? [];
    if (fence ?? mark) {
      lines.push({ text, kind: 'code' });
      fence = fence === undefined ? mark : mark === text.trim() && mark.startsWith(fence) ? undefined : fence;
      continue;
    }
    own += Number(text.trim() !== '' && !QUOTE.test(text));
    const header = headerLength(texts, index);
    if (header > 0) {
      const end = endOfMail(texts, index + header);
      lines.push(...texts.slice(index, end).map((each): Line => ({ text: each, kind: 'mail' })));
      [index, isSignature] = [end - 1, false];
      continue;
    }
    isSignature = !isCommand(text) && (isSignature || startsSignature(text));
    lines.push({ text, kind: isSignature ? 'mail' : QUOTE.test(text) ? 'quote' : 'words' });
  }
  return lines;
}

/** An earlier message that is not quoted has no end that could be told. Below a quoted one, the writer may go on. */
function endOfMail(texts: string[], afterHeader: number): number {
  const isQuoted = QUOTE.test(texts.find((each, at) => at >= afterHeader && each.trim() !== '') ?? '');
  return isQuoted ? afterHeader : texts.length;
}

const startsSignature = (text: string): boolean =>
  !MARKDOWN_RULE.test(text) && !QUOTE.test(text) && partOf(text)?.isSignature() === true;

export const isCommand = (text: string): boolean => /^ {0,3}\/proofmark(?!\S)/i.test(text);

/** What the writer wrote, with nothing that they quoted. */
export const ownText = (lines: Line[]): string =>
  lines
    .flatMap(({ text, kind }) => (kind === 'words' || kind === 'code' ? [text] : []))
    .join('\n')
    .trim();

/** The same with the start of each quote, which shows what is answered and leaves the room to the answer. */
export function textWithShortQuotes(lines: Line[]): string {
  const shortened = lines.map((line, index): Line => {
    const opensQuote = line.kind === 'quote' && lines[index - 1]?.kind !== 'quote';
    if (!opensQuote) return line;
    const end = lines.findIndex(({ kind }, at) => at > index && kind !== 'quote');
    const quote = lines.slice(index, end < 0 ? undefined : end).map(({ text }) => text.replace(QUOTE, ''));
    return { kind: 'words', text: `> ${clip(squeeze(quote.join(' ').replace(/<!--.*?-->/g, '')), QUOTE_CHARS)}` };
  });
  return ownText(shortened);
}

/** How many lines a header such as "On Monday, Ann wrote:" takes from here. A mail program may wrap it. */
function headerLength(texts: string[], start: number): number {
  for (const length of [1, 2]) {
    const lines = texts.slice(start, start + length);
    if (lines.some((text) => text.trim() === '' || QUOTE.test(text) || isCommand(text))) return 0;
    const isHeader = (some: string[]): boolean => partOf(some.join(' '))?.isQuoted() === true;
    if (isHeader(lines) && (length === 1 || !isHeader(lines.slice(1)))) return length;
  }
  return 0;
}

/** How the mail parser sees one line that stands below other text. */
function partOf(text: string): { isQuoted(): boolean; isSignature(): boolean } | undefined {
  if (text.length > MAX_HEADER_CHARS || text.trim() === '') return undefined;
  return new EmailReplyParser().read(`Text\n\n${text}`).getFragments()[1];
}
