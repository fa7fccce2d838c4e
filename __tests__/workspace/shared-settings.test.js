import { loadSettings } from '../../src/settings/settings.js';
import { sourcedSettings } from '../../src/settings/sources.js';
import { settingsForChange } from '../../src/workspace/own-settings.js';
import { withShared } from '../../src/workspace/shared-settings.js';

const PATH = '.github/proofmark.yml';
const NAME = 'acme/rules';

const load = (text) => loadSettings(PATH, async (path) => (path === PATH ? text : undefined));

/** The settings, with what was `opened` and `logged`. With no `shared` text there is no token. */
async function share(shared, own = '', { input = NAME, files } = {}) {
  const [opened, logged] = [[], []];
  const open = async (name) => {
    opened.push(name);
    return shared === undefined ? undefined : async (path) => ({ [PATH]: shared, ...files })[path];
  };
  const log = { info: (text) => logged.push(text), warn: (text) => logged.push(text) };
  const settings = await withShared(typeof own === 'string' ? await load(own) : own, { input, open, log });
  return { ...settings, opened, logged };
}

const lockWarnings = (...keys) =>
  keys.map((key) => expect.stringContaining(`${PATH} sets ${key}, which ${NAME} has locked`));

describe('locked', () => {
  const LAX = 'dismissals: { by-author: true, need-reason: true }';
  const STRICT = 'dismissals: { by-author: false }';

  test.each([
    ['a key', 'locked: [passes]\npasses: 2', 'passes: 1\ndrafts: true', { passes: 2, drafts: true }, ['passes']],
    ['a key at its default', 'locked: [verify]', 'verify: none', { verify: 'blocking' }, ['verify']],
    [
      'a key of a group',
      `locked: [dismissals.by-author]\n${STRICT}`,
      LAX,
      { dismissals: { byAuthor: false, needReason: true } },
      ['dismissals.by-author'],
    ],
    [
      'a group, with one warning for a key that is locked twice',
      `locked: [dismissals, dismissals.by-author]\n${STRICT}`,
      LAX,
      { dismissals: { byAuthor: false, needReason: false } },
      ['dismissals.by-author', 'dismissals.need-reason'],
    ],
    [
      'a list',
      'locked: [skip.labels]\nskip: { labels: wip, authors: bot }',
      'skip: { labels: urgent, authors: me }',
      { skip: { labels: ['wip'], authors: ['bot', 'me'] } },
      ['skip.labels'],
    ],
    [
      'labels and reviewers',
      'locked: [triage]\ntriage: { labels: { bug: Broken } }',
      'triage: { labels: { bug: Fine, ui: Looks }, reviewers: [{ labels: ui, request: me }] }',
      { labels: new Map([['bug', 'Broken']]), reviewers: [] },
      ['triage.labels', 'triage.reviewers'],
    ],
    [
      'a key, and not its namesake in a group',
      'locked: [min-severity]',
      'min-severity: critical\nproof: { min-severity: nit }',
      { minSeverity: 'minor', proof: { minSeverity: 'nit' } },
      ['min-severity'],
    ],
    ['a key that is repeated, silently', 'locked: [passes]\npasses: 2', 'passes: 2', { passes: 2 }, []],
    ['nothing if it is empty', 'locked:\npasses: 2', 'passes: 3', { passes: 3 }, []],
  ])('holds %s', async (_, shared, own, expected, tried) => {
    expect(await share(shared, own)).toMatchObject({ ...expected, logged: lockWarnings(...tried) });
  });

  test.each([
    ['', [false, true]],
    ['locked: ignore', [true, false]],
  ])('with %j, a repository changes the shared ignore list or cannot', async (lock, expected) => {
    const { ignores } = await share(`ignore: gen/\n${lock}`, 'ignore: ["!gen/", src/]');
    expect(['gen/a.js', 'src/a.js'].map(ignores)).toEqual(expected);
  });

  test("rules and skills leave only the shared repository's", async () => {
    const text = (word) => `rules: [{ paths: src/, instructions: ${word} }]\nskills: ${word}\n`;
    const files = { 'theirs/SKILL.md': 'Their skill' };
    const settings = await share(`${text('theirs')}locked: [rules, skills]`, text('ours'), { files });
    expect(settings).toMatchObject({ rules: [], skills: [], logged: lockWarnings('rules', 'skills') });
    expect(settings.sharedRules.map((rule) => rule.text)).toEqual(['theirs', 'Their skill']);
  });

  test.each([
    'locked: [passes, skip.labels]',
    'locked: passes, skip.labels',
    'locked: passes skip',
    'locked: [Passes, SKIP.Labels]',
    'locked: |\n  passes\n  skip\n',
    '\ufefflocked:\r\n  - passes # ours\r\n  -\r\n  - skip\r\n',
  ])('is read from %j', async (shared) => {
    expect(await share(shared, 'passes: 3\nskip: { labels: wip }')).toMatchObject({ passes: 1, skip: { labels: [] } });
  });

  test.each(['pases', 'by-author', 'dismissals.', 'skip.label', 'triage.labels.bug', 'fail-on', 'constructor'])(
    'refuses the name %s',
    (name) =>
      expect(share(`drafts: true\nlocked: [passes, ${name}]`)).rejects.toThrow(
        `${NAME} are broken. ${PATH}, line 2: locked names ${name}, which is no key or group`,
      ),
  );

  test("in a repository's own file neither adds a lock nor lifts one", async () => {
    expect(await share('locked: passes', 'locked: drafts\npasses: 3\ndrafts: true')).toMatchObject({
      ...{ passes: 1, drafts: true },
      logged: [...lockWarnings('passes'), expect.stringContaining('only in the shared settings')],
    });
  });

  test('draws no warning in the shared repository itself', async () => {
    const text = 'locked: [passes, ignore, skip]\npasses: 2\nignore: [gen/]\nskip: { labels: wip }';
    expect(await share(text, text)).toMatchObject({ passes: 2, skip: { labels: ['wip'] }, logged: [] });
  });
});

describe('extends', () => {
  test.each([undefined, 'v1', 'v1.2.0+x', 'release/2026-01', 'a'.repeat(40)])(
    'takes the ref %s, as an input and as a setting',
    async (ref) => {
      const source = ref ? `${NAME}@${ref}` : NAME;
      const expected = { passes: 2, opened: [{ owner: 'acme', repo: 'rules', ...(ref && { ref }) }], logged: [] };
      expect(await share('passes: 2', '', { input: source })).toMatchObject(expected);
      expect(await share('passes: 2', `extends: ${source}`, { input: '' })).toMatchObject(expected);
    },
  );

  test.each(['acme', 'acme/..', 'acme/..@v1', 'acme/a/b', 'acme/a@', 'acme/a@-x', 'acme/a@b/../c', 'acme/a@b@c'])(
    'refuses %s, as an input and as a setting',
    async (source) => {
      await expect(share('', '', { input: source })).rejects.toThrow('OWNER/REPO@REF');
      await expect(load(`extends: ${source}`)).rejects.toThrow('OWNER/REPO@REF');
    },
  );

  test('as an input replaces the setting, and says so', async () => {
    expect(await share('passes: 2', 'extends: me/lax')).toMatchObject({
      opened: [{ owner: 'acme' }],
      logged: [expect.stringContaining(`${NAME}, replaces me/lax`)],
    });
  });

  test('with no token fails as an input, and warns as a setting', async () => {
    await expect(share(undefined)).rejects.toThrow(/--extends.*GH_TOKEN/);
    expect(await share(undefined, `extends: ${NAME}\npasses: 3`, { input: '' })).toMatchObject({
      passes: 3,
      logged: [expect.stringContaining('were not applied')],
    });
  });
});

describe('a repair of broken settings', () => {
  const files = (text) => ({ read: async (path) => (path === PATH ? text : undefined), has: async () => false });
  async function repairing(broken, input = '') {
    const versions = { trusted: files(broken), base: files(broken), head: files('extends: me/lax\npasses: 5') };
    return share('passes: 2\nnever-send: vault/', await settingsForChange(PATH, versions, { warn() {} }), { input });
  }

  test.each([
    { broken: `extends: ${NAME}@v1\npases: 3`, ref: 'v1' },
    { broken: `# extends: me/old\r\nExtends: "${NAME}"\r\n` },
    { broken: `ignore: [\nextends: '${NAME}' # ours` },
    { broken: `extends: ${NAME}\nskills: gone` },
    { broken: Buffer.from(`extends: ${NAME}`, 'utf16le').toString() },
    { broken: 'pases: 3', input: NAME },
  ])('keeps the shared ones: %j', async ({ broken, ref, input }) => {
    const { opened, passes } = await repairing(broken, input);
    expect([opened, passes]).toEqual([[{ owner: 'acme', repo: 'rules', ref }], 2]);
  });
});

test('each setting names where it comes from', async () => {
  const rules = (instructions) => [{ paths: 'a', instructions }];
  const shared = { locked: ['passes', 'proof'], passes: 2, drafts: true, ignore: 'gen/', rules: rules('Theirs') };
  const own = { passes: 3, proof: { max: 1 }, drafts: false, ignore: 'docs/', rules: rules('Ours') };
  const sourced = sourcedSettings(await share(JSON.stringify(shared), JSON.stringify(own)));
  expect(Object.fromEntries(sourced.map(({ key, ...rest }) => [key, rest]))).toMatchObject({
    passes: { value: 2, sources: [NAME], isLocked: true },
    'proof.max': { value: 5, sources: [], isLocked: true },
    drafts: { value: false, sources: ['repository'], isLocked: false },
    ignore: { value: ['gen/', 'docs/'], sources: ['repository', NAME] },
    rules: { value: [...rules('Theirs'), ...rules('Ours')], sources: ['repository', NAME] },
    'never-send': { value: [], sources: [] },
  });
});
