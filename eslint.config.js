import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const REVIEWING =
  'repo engine config findings change passes report render forge store eval commands proof patch logs'.split(' ');

/** Imports run one way: each folder may use these, besides support/ and generated/. */
const MAY_IMPORT = {
  support: [],
  syntax: [],
  repo: ['patch'],
  engine: ['repo'],
  forge: [],
  config: ['repo', 'engine'],
  findings: [],
  patch: [],
  logs: [],
  proof: ['repo', 'config', 'patch'],
  commands: ['findings', 'forge'],
  change: ['syntax', 'repo', 'engine', 'config', 'findings', 'proof'],
  context: ['syntax', 'repo', 'change'],
  passes: [
    'forge',
    'repo',
    'engine',
    'config',
    'findings',
    'change',
    'context',
    'syntax',
    'patch',
    'proof',
    'report',
    'logs',
  ],
  report: ['engine', 'config', 'findings'],
  render: ['config', 'commands', 'report'],
  eval: ['syntax', 'repo', 'change', 'config', 'findings', 'report'],
  github: ['forge'],
  store: ['config', 'findings', 'forge'],
  publish: ['repo', 'config', 'findings', 'commands', 'change', 'report', 'render', 'forge', 'store'],
  workflows: [...REVIEWING, 'publish'],
  action: [
    'repo',
    'engine',
    'config',
    'commands',
    'report',
    'render',
    'github',
    'store',
    'proof',
    'forge',
    'workflows',
  ],
  cli: [...REVIEWING, 'github', 'workflows'],
};

/** The folders that alone may use a package or a part of the process. */
const OWNERS = {
  packages: {
    '@actions/core': ['action'],
    '@actions/github': ['github'],
    '@octokit/core': ['github'],
    '@octokit/plugin-*': ['github'],
    '@actions/exec': ['repo', 'engine'],
    'node:child_process': ['repo', 'engine', 'proof'],
    'cross-spawn': ['engine'],
    '@vscode/tree-sitter-wasm': ['syntax'],
  },
  process: { env: ['action', 'cli'], argv: ['cli'], stdout: ['action', 'cli'], stderr: ['cli'] },
};

function boundariesOf(folder) {
  const foreign = (owners) => Object.keys(owners).filter((name) => !owners[name].includes(folder));
  const allowed = [folder, 'support', ...MAY_IMPORT[folder]];
  const folders = Object.keys(MAY_IMPORT).filter((other) => !allowed.includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(${folders.join('|')})/`, message: 'Imports run one way. See docs/architecture.md.' },
    { group: foreign(OWNERS.packages), message: 'Another folder owns this package. See docs/architecture.md.' },
  ];
  const properties = foreign(OWNERS.process).map((property) => ({ object: 'process', property }));
  return {
    files: [`src/${folder}/**/*.ts`],
    rules: {
      'no-console': 'error',
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-properties': ['error', ...properties],
    },
  };
}

export default defineConfig(
  { ignores: ['dist/', 'src/generated/', 'src/syntax/grammars/', 'coverage/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      // Without these two, the rule follows no import of a TypeScript file and finds nothing.
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  Object.keys(MAY_IMPORT).map(boundariesOf),
);
