import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** From the bottom up. Imports run one way: each folder may use these, besides support/ and generated/. */
const MAY_IMPORT = {
  support: [],
  syntax: [],
  git: [],
  forge: [],
  ledger: [],
  github: ['forge'],
  engine: ['git'],
  settings: ['git', 'engine'],
  sandbox: ['git', 'settings'],
  store: ['settings', 'ledger', 'forge'],
  output: ['engine', 'settings', 'ledger'],
  change: ['syntax', 'git', 'settings', 'ledger'],
  suites: ['syntax', 'git', 'settings', 'sandbox', 'change'],
  context: ['syntax', 'git', 'change'],
  workspace: ['git', 'forge', 'ledger', 'engine', 'settings', 'sandbox', 'suites', 'change'],
  pull: ['forge', 'ledger', 'engine', 'settings', 'store', 'output', 'workspace'],
};
const BELOW_FEATURES = Object.keys(MAY_IMPORT).filter((folder) => folder !== 'github' && folder !== 'sandbox');
MAY_IMPORT.features = BELOW_FEATURES;
MAY_IMPORT.action = [...BELOW_FEATURES, 'features', 'github', 'sandbox'];
MAY_IMPORT.cli = MAY_IMPORT.action;
MAY_IMPORT.eval = [...MAY_IMPORT.cli, 'cli'];

const FEATURES = readdirSync(new URL('src/features', import.meta.url)).filter((name) => !name.endsWith('.ts'));

/** A feature imports no other, apart from these. */
const FEATURE_EDGES = {
  review: ['classify', 'proof'],
  fix: ['proof'],
  'issue-reply': ['classify'],
  insights: ['review'],
};

/** The folders that alone may use a package, a file or a part of the process. */
const OWNERS = {
  modules: {
    '@actions/core': ['action'],
    '@actions/github': ['github'],
    '@actions/exec': ['engine'],
    'node:child_process': ['git', 'engine', 'sandbox', 'cli'],
    'cross-spawn': ['engine'],
    commander: ['cli', 'eval'],
    '@vscode/tree-sitter-wasm': ['syntax'],
    // Whoever has these can choose a never-send list, or which settings hold.
    '**/withheld.js': ['git', 'workspace'],
    '**/own-settings.js': ['workspace'],
    '**/shared-settings.js': ['workspace'],
  },
  process: { env: ['action', 'cli'], argv: ['cli'], stdout: ['action', 'cli'], stderr: ['cli'] },
};

function boundariesOf(folder, feature) {
  const foreign = (owners) => Object.keys(owners).filter((name) => !owners[name].includes(folder));
  const allowed = [folder, 'support', ...MAY_IMPORT[folder], feature, ...(FEATURE_EDGES[feature] ?? [])];
  const others = [...Object.keys(MAY_IMPORT), ...(feature ? FEATURES : [])].filter((other) => !allowed.includes(other));
  const patterns = [
    ...(others.length > 0
      ? [{ regex: `^(\\.\\./)+(${others.join('|')})/`, message: 'Imports run one way. See docs/architecture.md.' }]
      : []),
    { group: foreign(OWNERS.modules), message: 'Another folder owns this. See docs/architecture.md.' },
  ];
  const properties = foreign(OWNERS.process).map((property) => ({ object: 'process', property }));
  return {
    files: [`src/${folder}/${feature ? `${feature}/` : ''}**/*.ts`],
    rules: {
      'no-console': 'error',
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-properties': ['error', ...properties],
    },
  };
}

export default defineConfig(
  { ignores: ['dist/', 'build/', 'src/generated/', 'src/syntax/grammars/', 'coverage/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      complexity: ['error', { max: 20, variant: 'modified' }],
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
  Object.keys(MAY_IMPORT).map((folder) => boundariesOf(folder)),
  FEATURES.map((feature) => boundariesOf('features', feature)),
);
