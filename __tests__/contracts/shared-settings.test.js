// `extends`: the settings and rules that one repository shares with others.
import { REAL_PARTS } from '../../src/cli/real-parts.js';
import { Session } from '../../src/cli/session.js';
import { readOptions } from '../../src/settings/options.js';
import { loadSettings } from '../../src/settings/settings.js';
import { loadRules } from '../../src/workspace/rules/rules.js';
import { withShared } from '../../src/workspace/shared-settings.js';
import { TOKEN } from '../harness/box.js';
import { sandboxed } from '../harness/sandbox.js';
import { hostIn } from '../harness/setup.js';

const PATH = '.github/proofmark.yml';
const SHARED = 'acme/.github';
const EXTENDS = `extends: ${SHARED}\n`;
const NO_FILES = { entries: async () => new Map(), read: async () => new Map() };

const parse = (text) => loadSettings(PATH, async () => text);

const openWithUsersToken = async (host) =>
  (
    await new Session(
      host,
      readOptions(() => ''),
      host.scratch,
      REAL_PARTS,
    ).services('.')
  ).openShared;

async function load(box, shared, own = '', env = { GH_TOKEN: TOKEN }, input = '') {
  box.github.otherRepositories[SHARED] = shared;
  const job = new AbortController();
  const host = hostIn(box, { GITHUB_API_URL: `${box.github.url}/api/v3`, ...env }, job.signal);
  const sharing = { input, open: await openWithUsersToken(host), log: host.log };
  // When one read fails, another can still be under way.
  const settings = await withShared(await parse(EXTENDS + own), sharing).finally(() => job.abort());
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
  ['no token', { 'REVIEW.md': 'Alpha.' }, {}, [/not applied.*Set GH_TOKEN/]],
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

describe('at a ref', () => {
  const loadAt = (box, ref) =>
    load(box, { [PATH]: 'passes: 3', 'REVIEW.md': 'New.' }, '', undefined, `${SHARED}@${ref}`);

  test.each(['v1.2', 'release/1'])(
    'settings and rules come from %s, even if it moves between two reads',
    sandboxed(async (box, ref) => {
      const files = { [PATH]: 'passes: 2', 'REVIEW.md': 'Old.' };
      box.github.otherRepositories[`${SHARED}@${ref}`] = files;
      box.github.faults.delay(/\/contents\//, () =>
        Object.assign(files, { [PATH]: 'passes: 1', 'REVIEW.md': 'Moved.' }),
      );
      const { settings, warnings } = await loadAt(box, ref);
      expect([settings.passes, settings.sharedRules.map(({ text }) => text), warnings]).toEqual([2, ['Old.'], []]);
    }),
  );

  test(
    'the setting takes a ref too',
    sandboxed(async (box) => {
      Object.assign(box.github.otherRepositories, { [SHARED]: {}, [`${SHARED}@v1`]: { [PATH]: 'passes: 2' } });
      const host = hostIn(box, { GITHUB_API_URL: `${box.github.url}/api/v3`, GH_TOKEN: TOKEN });
      const sharing = { input: '', open: await openWithUsersToken(host), log: host.log };
      expect((await withShared(await parse(`extends: ${SHARED}@v1`), sharing)).passes).toBe(2);
    }),
  );

  test(
    'an unknown ref is an error, and not a repository that shares nothing',
    sandboxed((box) => expect(loadAt(box, 'v9')).rejects.toThrow(/\.github@v9, but .* no such branch, tag or commit/)),
  );
});
