import { shellWord } from '../../support/text.js';

interface Runner {
  /** Its program, in a script. */
  word: RegExp;
  /** The options of a script that decide how a test loads. Those with a value come first. */
  keeps: [withValue: RegExp, switches: RegExp];
  command: (start: (program: string) => string, options: string, program: string) => string;
}

const NODE_OPTIONS: Runner['keeps'] = [
  /^(-r|--require|--import|--(experimental-)?loader|-C|--conditions|--env-file(-if-exists)?)$/,
  /^--(experimental-(?!test-coverage)|expose-gc|enable-source-maps|no-warnings)/,
];

// Each runner is called itself, so that no pretest script, watch mode or coverage threshold has a say.
const RUNNERS: Record<string, Runner> = {
  vitest: {
    word: /^vitest$/,
    keeps: [/^(-c|--config|--environment|-r|--root|--dir|--pool|--project)$/, /^--(globals|dom)$/],
    command: (start, options) => `${start('vitest')} run${options} --coverage.enabled=false {file}`,
  },
  jest: {
    word: /(^|\/)jest(\.js)?$/,
    keeps: [/^(-c|--config|--env|--testEnvironment|--rootDir)$/, /^--forceExit$/],
    command: (start, options) => `${start('jest')}${options} --coverage=false --watchman=false --runTestsByPath {file}`,
  },
  'node:test': {
    word: /^(node|tsx)$/,
    keeps: NODE_OPTIONS,
    command: (start, options, program) =>
      `${program === 'tsx' ? start('tsx') : 'node'}${options} --test --test-reporter=spec {file}`,
  },
};

const WORD = /(?:[^\s"'&|;]+|"[^"]*"|'[^']*')+|&&|\|\||[;|&]/g;

/** The command for one test of a package. `signs` are the names of its dependencies and config files. */
export function runnerCommand(
  scripts: Record<string, string>,
  signs: string[],
  start: (program: string) => string,
): string | undefined {
  const rankOf = (name: string): number =>
    name === 'test' ? 0 : /unit/.test(name) ? 1 : /e2e|integration|browser|types|watch/.test(name) ? 3 : 2;
  const names = Object.keys(scripts)
    .filter((name) => /test|unit/.test(name) && !/^(pre|post)/.test(name))
    .sort((a, b) => rankOf(a) - rankOf(b));
  for (const words of names.flatMap((name) => commandsIn(scripts[name] ?? ''))) {
    const found = Object.entries(RUNNERS).find(
      ([name, { word }]) => words.some((each) => word.test(each)) && (name !== 'node:test' || words.includes('--test')),
    );
    if (found) return commandLike(words, found[1], start);
  }
  return RUNNERS[['vitest', 'jest'].find((name) => signs.includes(name)) ?? '']?.command(start, '', '');
}

function commandsIn(script: string): string[][] {
  const commands: string[][] = [[]];
  for (const word of script.match(WORD) ?? []) {
    if (/^[&|;]/.test(word)) commands.push([]);
    else commands.at(-1)?.push(word);
  }
  return commands;
}

function commandLike(words: string[], { word, keeps, command }: Runner, start: (program: string) => string): string {
  const at = words.findIndex((each) => word.test(each));
  const before = words.slice(0, at);
  // Jest is often started through node, for a flag.
  const nodeOptions = before.includes('node') ? optionsAmong(before, NODE_OPTIONS).trim() : '';
  const variables = [
    ...before.filter((each) => /^[A-Z_]\w*=/.test(each)),
    ...(nodeOptions ? [`NODE_OPTIONS=${shellWord(nodeOptions)}`] : []),
  ];
  return [...variables, command(start, optionsAmong(words.slice(at + 1), keeps), words[at] ?? '')].join(' ');
}

function optionsAmong(words: string[], [withValue, switches]: Runner['keeps']): string {
  const isKept = (word: string, index: number): boolean =>
    withValue.test(word.replace(/=.*/, '')) || switches.test(word) || withValue.test(words[index - 1] ?? '');
  return words
    .filter(isKept)
    .map((word) => ` ${word}`)
    .join('');
}
