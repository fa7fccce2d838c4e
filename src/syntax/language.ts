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

/** Where a family has several grammars, or members with none. */
const GRAMMAR_BY_EXTENSION = new Map([
  ...['.ts', '.mts', '.cts'].map((extension) => [extension, 'typescript'] as const),
  ...['.vue', '.svelte', '.kt'].map((extension) => [extension, undefined] as const),
  ['.tsx', 'tsx'] as const,
]);
const GRAMMAR_BY_LANGUAGE: Partial<Record<Language, string>> = { js: 'javascript', csharp: 'c-sharp', c: 'cpp' };

export function grammarOf(path: string): string | undefined {
  const [extension, language] = [posix.extname(path).toLowerCase(), languageOf(path)];
  if (GRAMMAR_BY_EXTENSION.has(extension)) return GRAMMAR_BY_EXTENSION.get(extension);
  return language && (GRAMMAR_BY_LANGUAGE[language] ?? language);
}

export const extensionsOf = (language: Language): string[] => FAMILIES[language].split(' ');
