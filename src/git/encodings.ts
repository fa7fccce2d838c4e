import type { Log } from '../support/host.js';
import type { Attributes } from './attributes.js';

/** The encoding of each of these paths that git does not hold as UTF-8. */
export type EncodingsOf = (paths: string[]) => Promise<Map<string, string>>;

export const ALL_UTF8: EncodingsOf = () => Promise.resolve(new Map<string, string>());

export const isUtf16 = (encoding: string | undefined): boolean => encoding?.startsWith('utf-16') ?? false;

export function decodeAs(encoding: string | undefined, bytes: Uint8Array): string {
  // Unless it streams, Node reads windows-1252 as Latin-1, and loses its quotes and its euro sign.
  return new TextDecoder(encoding).decode(bytes, { stream: encoding === 'windows-1252' });
}

/** Takes the names that .gitattributes declare. Nothing is guessed from a file's bytes. */
export function declaredEncodings(attributes: Attributes, log: Log): EncodingsOf {
  let declaresAny: Promise<boolean> | undefined;
  const known = new Map<string, string>();
  const standardName = (label: string): string => {
    try {
      return new TextDecoder(label).encoding;
    } catch {
      log.warn(
        `.gitattributes declares the encoding ${label}, which is not known, so its files are read as UTF-8. Use a name from the WHATWG Encoding Standard, such as Shift_JIS or windows-1252.`,
      );
      return 'utf-8';
    }
  };
  return async (paths) => {
    const encodings = new Map<string, string>();
    if (paths.length === 0 || !(await (declaresAny ??= attributes.assigns('encoding')))) return encodings;
    for (const [path, marks] of await attributes.of(paths, ['encoding', 'working-tree-encoding'])) {
      const label = nameIn(marks.get('encoding'));
      // Git converts a file with a working-tree-encoding to UTF-8 before it stores it.
      if (!label || nameIn(marks.get('working-tree-encoding'))) continue;
      const encoding = known.get(label) ?? standardName(label);
      known.set(label, encoding);
      if (encoding !== 'utf-8') encodings.set(path, encoding);
    }
    return encodings;
  };
}

const nameIn = (value: string | undefined): string | undefined =>
  value === 'set' || value === 'unset' ? undefined : value;
