import { posix } from 'node:path';

/** Files of one family can use each other's names. */
const FAMILIES = {
  js: 'js jsx mjs cjs ts tsx mts cts vue svelte',
  python: 'py pyi',
  go: 'go',
  java: 'java kt',
  csharp: 'cs',
  rust: 'rs',
  c: 'c h cc cpp cxx hh hpp hxx inl cu',
  php: 'php',
  ruby: 'rb rake',
};
export type Language = keyof typeof FAMILIES;

const LANGUAGES = new Map(
  Object.entries(FAMILIES).flatMap(([family, extensions]) =>
    extensions.split(' ').map((extension) => [`.${extension}`, family as Language]),
  ),
);

export const languageOf = (path: string): Language | undefined => LANGUAGES.get(posix.extname(path).toLowerCase());
