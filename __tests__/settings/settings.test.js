import { readFileSync } from 'node:fs';
import { neverSendOf } from '../../src/settings/never-send.js';
import { loadSettings } from '../../src/settings/settings.js';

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
  ['passes: 1\npasses: 2', /line 2: this key is given twice/],
  ['- a list', /line 1: the file is.*keys with values/],
  ['p\0a\0s\0', /UTF-8/],
])('%j is refused with its place and what is allowed', async (text, message) => {
  await expect(load(text)).rejects.toThrow(PATH);
  await expect(load(text)).rejects.toThrow(message);
});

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

const parse = (text) => loadSettings(PATH, async () => text);

test.each(['acme', 'acme/..', 'https://example.com/acme/rules', '[acme/a, acme/b]'])(
  'extends: %s is refused',
  (value) => expect(parse(`extends: ${value}`)).rejects.toThrow(/line 1: extends .* written as OWNER\/REPO/),
);

test.each([
  'never-send: [vault/, "*.pem"]',
  'never-send: vault/, *.pem',
  'never-send: vault/, *.{pem,key}',
  'never-send: vault/,*.pem',
  'never-send:\n  vault/\n  *.pem',
  'never-send: |\n  vault/ # ours\n  *.pem\n',
  'never-send: ["./Vault/**", "*.{PEM,key}"]',
  'never-send: |\n  # Ours\n  /vault\n\n  *.pem\n',
  '\ufeffnever-send:\r\n  - vault # ours\r\n  -\r\n  - "**/*.pem"\r\n',
])('never-send is read from %j', async (text) => {
  const paths = ['vault/a.js', 'VAULT/b/.c', 'a/b.pem', 'vault.js', 'a.pem.js'];
  expect(paths.filter(neverSendOf((await load(text)).written))).toEqual(paths.slice(0, 3));
});

test.each([
  ['app/[id]/key.js', 'app/[id]/key.js', 'app/key.js'],
  ['trésor/', 'trésor/a'.normalize('NFD'), 'tresor/a'],
  ['Customer Data/', 'Customer Data/a', 'Data/a'],
])('the never-send pattern %s covers %s, and not %s', async (pattern, covered, other) => {
  expect([covered, other].map(neverSendOf((await load(`never-send: ${JSON.stringify(pattern)}`)).written))).toEqual([
    true,
    false,
  ]);
});

test('a never-send pattern that covers nothing is refused or warned of', async () => {
  for (const value of ['vault\\keys', '"vault\\tokens"'])
    await expect(load(`\nnever-send: ${value}`)).rejects.toThrow(/line 2: the never-send pattern .* backslash/);
  expect((await load('never-send: ["!vault/"]')).warnings).toEqual([expect.stringContaining('only ! patterns')]);
});
