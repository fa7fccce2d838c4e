// `extends`: the settings and rules that one repository shares with others.
import { openWithUsersToken } from '../../src/cli/github.js';
import { loadRules } from '../../src/config/rules.js';
import { loadSettings } from '../../src/config/settings.js';
import { withShared } from '../../src/config/shared-settings.js';
import { TOKEN } from '../support/box.js';
import { sandboxed } from '../support/sandbox.js';
import { hostIn } from '../support/setup.js';

const PATH = '.github/proofmark.yml';
const SHARED = 'acme/.github';
const EXTENDS = `extends: ${SHARED}\n`;
const NO_FILES = { entries: async () => new Map(), read: async () => new Map() };

const parse = (text) => loadSettings(PATH, async () => text);

async function load(box, shared, own = '', env = { GH_TOKEN: TOKEN }) {
  box.github.otherRepositories[SHARED] = shared;
  const host = hostIn(box, { GITHUB_API_URL: `${box.github.url}/api/v3`, ...env });
  const settings = await withShared(await parse(EXTENDS + own), openWithUsersToken(host), host.log);
  const rules = await loadRules(NO_FILES, settings, '', ['db/a.sql', 'a.js'], host.log);
  return { settings, rules, warnings: [...host.warnings, ...settings.warnings] };
}

test(
  "lists are joined, and the repository's own single values win",
  sandboxed(async (box) => {
    const { settings, warnings } = await load(
      box,
      {
        [PATH]: `\ufeffmin-severity: critical\r\npasses: 2\r\ndrafts: true\r\nignore: [docs/, dist/]
dismissals: { by-author: false, need-reason: true }
skip: { authors: one }
triage: { labels: { DB: theirs, ui: shared }, reviewers: [{ labels: db, request: first }] }`,
      },
      `min-severity: major\ndrafts: false\npasses:\nignore: '!docs/'
dismissals: { need-reason: false }
skip: { authors: two }
triage: { labels: { db: ours }, reviewers: [{ labels: db, request: second }] }`,
    );
    expect(settings).toMatchObject({
      minSeverity: 'major',
      passes: 2,
      drafts: false,
      dismissals: { byAuthor: false, needReason: false },
      skip: { authors: ['one', 'two'] },
      reviewers: [{ request: ['first'] }, { request: ['second'] }],
    });
    expect(Object.fromEntries(settings.labels)).toEqual({ db: 'ours', ui: 'shared' });
    expect(['docs/a.md', 'dist/a.js'].filter(settings.ignores)).toEqual(['dist/a.js']);
    expect(warnings).toEqual([]);
  }),
);

test(
  'shared rules come first, name their repository, and count towards a new review',
  sandboxed(async (box) => {
    const rule = (text) => `rules: [{ paths: db/, instructions: ${text} }]\n`;
    const shared = { [PATH]: `${rule('Theirs')}skills: sql`, 'sql/SKILL.md': 'Skill.', 'REVIEW.md': 'Alpha.' };
    const { rules } = await load(box, shared, rule('Ours'));
    expect(rules.sources).toEqual([
      `${SHARED}/${PATH} (db/)`,
      `${SHARED}/REVIEW.md`,
      `${SHARED}/sql/SKILL.md`,
      `${PATH} (db/)`,
    ]);
    const digestWith = async (text) =>
      (await load(box, { ...shared, 'REVIEW.md': text }, rule('Ours'))).rules.digestFor('a.js');
    expect(await digestWith('\ufeffAlpha.\r\n')).toBe(rules.digestFor('a.js'));
    expect(await digestWith('Beta.')).not.toBe(rules.digestFor('a.js'));
  }),
);

test.each([
  ['only rules', { 'review.md': 'Alpha.' }, undefined, []],
  ['nothing', {}, undefined, [/shares nothing/]],
  ['a further extends', { [PATH]: 'extends: acme/more' }, undefined, [/acme\/more, which is not followed/]],
  ['no token', { 'REVIEW.md': 'Alpha.' }, {}, [/not applied. Set GH_TOKEN/]],
])(
  'sharing with %s goes on, and warns where needed',
  sandboxed(async (box, _, shared, env, expected) => {
    expect((await load(box, shared, '', env)).warnings).toEqual(expected.map((each) => expect.stringMatching(each)));
  }),
);

test.each([
  [undefined, /acme\/\.github, which the token cannot read.*App's token or a PAT/],
  [{ [PATH]: '\npases: 2' }, /in acme\/\.github are broken.*line 2: pases/],
  [{ [PATH]: 'skills: gone' }, /in acme\/\.github are broken.*gone\/SKILL.md/],
])(
  'the shared repository %j is an error',
  sandboxed((box, shared, message) => expect(load(box, shared)).rejects.toThrow(message)),
);
