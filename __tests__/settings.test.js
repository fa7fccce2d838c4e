import { readFileSync } from 'node:fs';
import { settingsForChange } from '../src/config/changed-settings.js';
import { loadRules } from '../src/config/rules.js';
import { loadSettings } from '../src/config/settings.js';
import { hostIn, repositoryIn, sandboxed } from './support/setup.js';

const PATH = '.github/proofmark.yml';
const load = (text) => loadSettings(PATH, async (path) => (path === PATH ? text : undefined));

test("a missing or empty file means the schema's defaults, but a named one must exist", async () => {
  const { properties } = JSON.parse(readFileSync('schemas/config.schema.json', 'utf8'));
  const camel = (key) => key.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const defaults = Object.fromEntries(
    Object.entries(properties)
      .filter(([, schema]) => 'default' in schema)
      .map(([key, schema]) => [camel(key), schema.default]),
  );
  for (const text of [undefined, '', '# nothing yet\n', 'ignore:\ntriage:\n'])
    expect(await load(text)).toMatchObject(defaults);
  await expect(loadSettings('./ci/review.yml', async () => undefined)).rejects.toThrow(/config-path is ci\/review.yml/);
});

test('settings are read as people save them', async () => {
  const text =
    '---\r\n# Ours\r\n\r\nmin-severity: MAJOR # only these\r\nmax-comments: "3"\r\ndrafts:\u00a0Yes\rskills: a/b\r\ntriage:\r\n  reviewers:\r\n    - { labels: bug, request: 1234 }\r\n';
  expect(await load(text)).toMatchObject({
    minSeverity: 'major',
    maxComments: 3,
    drafts: true,
    skills: ['a/b'],
    reviewers: [{ labels: ['bug'], request: ['1234'] }],
  });
});

test('ignore patterns work as in .gitignore, with braces', async () => {
  const { ignores } = await load('ignore: ["*.{snap,pb.go}", "./docs/", "gen/**", "!gen/keep.js"]');
  const paths = ['a/b.snap', 'x.pb.go', 'docs/a/b.md', 'gen/.hidden', 'gen/keep.js', 'src/docs/a.md', '...'];
  expect(paths.filter(ignores)).toEqual(paths.slice(0, 4));
});

test.each([
  ['drafts: true\nmax-coments:\n', /line 2: max-coments is not a key.*max-comments/],
  ['\nverify: sometimes', /line 2: verify is "sometimes".*none, blocking, all/],
  ['max-comments: true', /line 1: max-comments is true.*whole number from 0 to 100/],
  ['max-pr-budget-usd: 1,50', /line 1: max-pr-budget-usd is "1,50".*number above 0/],
  ['rules:\n  - { paths: a, instructions: b }\n  - paths: c', /line 3: rules\[1\] needs the key instructions/],
  [
    'triage:\n  reviewers:\n    - labels: a\n      request: b\n      paths: c',
    /line 5: paths is not a key.*labels, request/,
  ],
  ['anthropic-api-key: x', /line 1: anthropic-api-key is not a key/],
  ['ignore:\n  - *.snap', /line 2: this is not valid YAML.*quote/],
  ['passes: 1\npasses: 2', /line 2: this is not valid YAML.*unique/],
  ['- a list', /line 1: the file is.*keys with values/],
  ['p\0a\0s\0', /UTF-8/],
])('%j is refused with its place and what is allowed', async (text, message) => {
  await expect(load(text)).rejects.toThrow(PATH);
  await expect(load(text)).rejects.toThrow(message);
});

async function rulesFor(box, files, paths, config = '') {
  const trusted = (await repositoryIn(box)).at(box.origin.commit('refs/heads/main', files));
  const { log, warnings } = hostIn(box);
  return { ...(await loadRules(trusted, await load(config), 'From the input.', paths, log)), warnings };
}

test(
  'a rule file that links to, imports or repeats another counts once',
  sandboxed(async (box) => {
    const rules = await rulesFor(
      box,
      {
        'AGENTS.md': 'Money is in cents.\n',
        'CLAUDE.md': '@AGENTS.md\r\n@docs/style.md\r\n',
        'REVIEW.md': { mode: '120000', content: 'AGENTS.md' },
        '.github/copilot-instructions.md': '\ufeffMoney is in cents.\r\n\r\n',
        'src/AGENTS.md': 'Money is in cents.\n',
        'docs/style.md': 'No globals.\n',
      },
      ['src/a.js'],
    );
    expect(rules.sources).toEqual(['instructions', 'REVIEW.md', 'docs/style.md']);
    expect([rules.general.match(/cents/g), rules.forFiles(['src/a.js'])]).toEqual([['cents'], '']);
  }),
);

test(
  'scoped rules reach only their files, and change only their digests',
  sandboxed(async (box) => {
    const [paths, config] = [
      ['api/a.js', 'api-docs/b.js', 'db/c.sql'],
      'rules: [{ paths: "*.sql", instructions: Reversible. }]',
    ];
    const rules = await rulesFor(box, { 'api/claude.md': 'Version it.', 'web/CLAUDE.md': 'Unused.' }, paths, config);
    expect(paths.map((path) => rules.forFiles([path]).split('\n').at(-1))).toEqual(['Version it.', '', 'Reversible.']);
    const edited = await rulesFor(box, { 'api/claude.md': 'Version it well.' }, paths, config);
    expect(paths.map((path) => rules.digestFor(path) === edited.digestFor(path))).toEqual([false, true, true]);
  }),
);

test(
  'long rules are cut with a warning and never crowd out short ones, and a missing skill is an error',
  sandboxed(async (box) => {
    const files = {
      'REVIEW.md': 'a'.repeat(90_000),
      'CLAUDE.md': 'b'.repeat(90_000),
      's/SKILL.md': '---\nname: s\n---\nShort.\n',
    };
    const rules = await rulesFor(box, files, ['a.js'], 'skills: s/');
    expect([
      rules.general.length < 41_000,
      rules.general.endsWith('s/SKILL.md\nShort.'),
      rules.warnings.length,
    ]).toEqual([true, true, 2]);
    await expect(rulesFor(box, files, ['a.js'], 'skills: gone')).rejects.toThrow('gone/SKILL.md');
  }),
);

test('a negated pattern takes back what an earlier one covered', async () => {
  const { ignores } = await load('ignore: ["**", "!src/**", "*.snap"]');
  expect(['a.js', 'src/a/b.js', 'src/a.snap'].map(ignores)).toEqual([true, false, true]);
});

test('a stray --- is harmless, and one between settings is named', async () => {
  expect((await load('---\npasses: 2\n---\n# The end\n')).passes).toBe(2);
  await expect(load('passes: 2\n---\ndrafts: true')).rejects.toThrow(/line 2: the settings are split/);
});

test.each([
  ['["!src/**"]', [/only ! patterns/]],
  ['src\\gen\\**', [/backslash/]],
  ['"src\\tests"', [/backslash/]],
  ["['**', '!src/**', 'app/\\[id\\]/']", []],
])('ignore: %s draws the warnings %p', async (value, warnings) => {
  expect((await load(`ignore: ${value}`)).warnings).toEqual(warnings.map((each) => expect.stringMatching(each)));
});

test('only a change that repairs broken settings gets the defaults', async () => {
  const files = (text) => ({ read: async (path) => (path === PATH ? text : undefined), has: async () => false });
  const warnings = [];
  const settingsFor = (trusted, base, head) =>
    settingsForChange(
      PATH,
      { trusted: files(trusted), base: files(base), head: files(head) },
      { warn: (text) => warnings.push(text) },
    );
  for (const broken of ['pases: 2', 'skills: gone'])
    expect((await settingsFor(broken, broken, 'passes: 3')).passes).toBe(1);
  expect(warnings).toEqual([expect.stringMatching(/default.*line 1: pases/), expect.stringMatching(/gone\/SKILL.md/)]);
  await expect(settingsFor('pases: 2', 'passes: 2', 'passes: 2')).rejects.toThrow(/line 1: pases.*Repair it/);
  await expect(settingsFor('pases: 2', 'pases: 2', '\npass: 2')).rejects.toThrow(/does not repair.*line 2: pass /);
});
