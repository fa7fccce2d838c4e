import { loadSettings } from '../../src/settings/settings.js';
import { loadRules } from '../../src/workspace/rules/rules.js';
import { boxed } from '../harness/box.js';
import { hostIn, snapshotIn } from '../harness/setup.js';

const PATH = '.github/proofmark.yml';
const load = (text) => loadSettings(PATH, async (path) => (path === PATH ? text : undefined));

async function rulesFor(box, files, paths, config = '') {
  const trusted = await snapshotIn(box, box.origin.commit('refs/heads/main', files));
  const { log, warnings } = hostIn(box);
  return { ...(await loadRules(trusted, await load(config), 'From the input.', paths, log)), warnings };
}

test(
  'a rule file that links to, imports or repeats another counts once',
  boxed(async (box) => {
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
  boxed(async (box) => {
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
  boxed(async (box) => {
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
