export interface Page {
  /** The values of a key in the front matter, whether written as a list or with commas. */
  valuesOf: (key: string) => string[];
  body: string;
}

const FRONT_MATTER = /^\s*---[ \t]*\n((?:[ \t]*(?:#.*)?\n)*(?:[ \t]*[\w-]+[ \t]*:[^]*?\n)??)---[ \t]*(?:\n|$)/;
// A comma inside braces belongs to its pattern.
const VALUE = /(?:\{[^{}\n]*\}|[^,\n])+/g;

/** Editors write `globs: *.ts` and the like, which is not valid YAML, so the front matter is read line by line. */
export function splitFrontMatter(saved: string): Page {
  const text = saved.replace(/\r\n?/g, '\n');
  const [whole = '', head = ''] = FRONT_MATTER.exec(text) ?? [];
  const lines = head.replaceAll('\u00a0', ' ').replace(/(^|[ \t])#.*/gm, '');
  const indent = /^[ \t]*(?=\S)/m.exec(lines)?.[0] ?? '';
  const valuesOf = (key: string): string[] => {
    const entry = new RegExp(`^${indent}${key}[ \\t]*:(.*(?:\\n(?!${indent}[\\w-]+[ \\t]*:).*)*)`, 'im');
    const written = (entry.exec(lines)?.[1] ?? '')
      .trim()
      .replace(/^[|>][+-]?\n/, '')
      .replace(/^\[([^]*)\]$/, '$1');
    return (written.match(VALUE) ?? [])
      .map((value) => value.replace(/^\s*(- )?[\s"'“‘]*|["'”’]*\s*$/g, '').replace(/, +/g, ','))
      .filter((value) => value && value !== 'null');
  };
  return { valuesOf, body: text.slice(whole.length) };
}
