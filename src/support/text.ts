import { createHash } from 'node:crypto';

export const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** Lines as git numbers them: only a line feed ends one. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const indentOf = (line: string): number => line.length - line.trimStart().length;

/** Spells out the characters that could end a line, drive a terminal or reorder what is shown. */
export function printable(text: string): string {
  return text.replace(/(?!\t)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

export const dollars = (amount: number): string => `$${amount.toFixed(amount > 0 && amount < 0.1 ? 3 : 2)}`;

export const shortSha = (sha: string): string => sha.slice(0, 7);

/** 64 bits of SHA-256, in hex. */
export function digest(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

/** Undefined for what is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** A table that lines up in a terminal, and is Markdown too. */
export function grid(header: string[], rows: string[][]): string {
  const widths = header.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const lines = [header, widths.map((width) => '-'.repeat(width)), ...rows].map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`,
  );
  return lines.join('\n');
}

/** Keeps the start and the end of a text. */
export function cutMiddle(text: string, maxBytes: number): string {
  const [bytes, gap] = [Buffer.from(text), '\n[…]\n'];
  const half = Math.floor((maxBytes - 12) / 2);
  return bytes.length <= maxBytes ? text : decode(bytes.subarray(0, half)) + gap + decode(bytes.subarray(-half));
}

/** A word that the shell takes as it is. */
export const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
