import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import { parseSettingsFile } from '../../settings/settings-file.js';
import type { WrittenSuite } from '../../settings/test-options.js';
import { decode } from '../../support/text.js';

const STYLE = { lineWidth: 0, singleQuote: true };

export const suitesBlock = (tests: WrittenSuite[]): string =>
  `# How Proofmark runs one test. Check it with: proofmark doctor\n${stringify({ tests }, STYLE)}`;

/** A settings file with these suites added, and every byte of it kept. Undefined if they fit nowhere. */
export function withSuites(saved: Buffer, tests: WrittenSuite[], path: string): Buffer | undefined {
  const wanted = { ...parseSettingsFile(decode(saved), path), tests };
  const text = saved.toString('latin1');
  const lineBreak = /\r\n?/.exec(text)?.[0] ?? '\n';
  const indent = /^ *(?=["']?\w)/m.exec(decode(saved))?.[0] ?? '';
  const block = `\n${suitesBlock(tests).replace(/^(?=.)/gm, indent)}`.replaceAll('\n', lineBreak);
  const pair = `"tests": ${JSON.stringify(tests)}`;
  const entries = `\n${stringify(tests, STYLE).trimEnd().replace(/^/gm, `${indent}  `)}`.replaceAll('\n', lineBreak);
  const endOf = (pattern: RegExp): number => {
    const match = pattern.exec(text);
    return match ? match.index + match[0].length : -1;
  };
  const places: [at: number, added: string][] = [
    // The key may be there already, with no suite under it.
    [endOf(/^(\xef\xbb\xbf)? *tests: *(#.*)?$/m), entries],
    [endOf(/^[^#\r\n]*?\btests"?: *\[/m), JSON.stringify(tests).slice(1, -1)],
    [text.length, text ? block : suitesBlock(tests)],
    [text.search(/[\r\n](\.\.\.|---)\s*$/), block],
    ...[pair, `${pair}, `].map((added): [number, string] => [text.search(/(?<=^(\xef\xbb\xbf)?\s*\{)/m), added]),
  ];
  const readsAsWanted = (bytes: Buffer): boolean => {
    try {
      return isDeepStrictEqual(parseSettingsFile(decode(bytes), path), wanted);
    } catch {
      return false;
    }
  };
  return places
    .filter(([at]) => at >= 0)
    .map(([at, added]) => Buffer.concat([saved.subarray(0, at), Buffer.from(added), saved.subarray(at)]))
    .find(readsAsWanted);
}
