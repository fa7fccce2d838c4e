import { settingsOf } from '../../src/settings/settings.js';
import { loadRules } from '../../src/workspace/rules/rules.js';
import { boxed } from '../harness/box.js';
import { hostIn, snapshotIn } from '../harness/setup.js';

async function rulesFor(box, files, paths) {
  const trusted = await snapshotIn(box, box.origin.commit('refs/heads/main', files));
  const { log, warnings } = hostIn(box);
  const rules = await loadRules(trusted, settingsOf({}, 'settings.yml'), '', paths, log);
  const wordsFor = (path) =>
    [...`${rules.general}${rules.forFiles([path])}`.matchAll(/Rule (\w+)/g)]
      .map(([, word]) => word)
      .sort()
      .join(' ');
  return { ...rules, warnings, wordsFor };
}

test(
  'each format reaches the files that it names',
  boxed(async (box) => {
    const paths = ['a.ts', 'web/src/b.ts', 'db/c.sql'];
    const { wordsFor } = await rulesFor(
      box,
      {
        '.claude/CLAUDE.md': 'Rule a',
        '.claude/commands/review.md': 'Rule never',
        '.claude/rules/deep/all.md': 'Rule b',
        '.claude/rules/top.md': '---\npaths:\n  - "*.ts"\n---\nRule top',
        'db/REVIEW.md': 'Rule db',
        'web/.cursor/BUGBOT.md': 'Rule web',
        'web/.claude/CLAUDE.md': 'Rule web2',
        'web/.cursor/rules/src.mdc': '---\nglobs: src/**\n---\nRule src',
        '.cursor/rules/ts.mdc': '---\ndescription:\nglobs: *.ts\nalwaysApply: false\n---\nRule ts',
        '.cursor/rules/always.mdc': '---\nglobs: *.go\nalwaysApply: true\n---\nRule c',
        '.cursor/rules/manual.mdc': '---\nglobs:\nalwaysApply: false\n---\nRule manual',
        '.github/instructions/sql.instructions.md':
          '---\napplyTo: "**/*.go,**/*.sql"\n---\nRule sql, and @../../more.md.',
        '.github/instructions/no.instructions.md':
          '---\napplyTo: "**"\nexcludeAgent: "code-review"\n---\nRule excluded',
        'more.md': 'Rule more',
      },
      paths,
    );
    expect(paths.map(wordsFor)).toEqual(['a b c top ts', 'a b c src top ts web web2', 'a b c db more sql']);
  }),
);

test(
  'imports are followed in prose and in circles, but not in code',
  boxed(async (box) => {
    const { wordsFor, warnings } = await rulesFor(
      box,
      {
        'CLAUDE.md':
          '- See (@docs/a.md), ask @someone or me@no.md about @logo.png.\nType `cat @no.md`.\n```\n@no.md\n```\n',
        'docs/a.md': 'Rule a, then **@b.md**',
        'docs/b.md': 'Rule b, then @a.md',
        'no.md': 'Rule never',
        'logo.png': '\0',
      },
      ['a.js'],
    );
    expect([wordsFor('a.js'), warnings]).toEqual(['a b', [expect.stringContaining('logo.png')]]);
  }),
);

test(
  'of too many rules, the last are left out and named',
  boxed(async (box) => {
    const many = Array.from({ length: 30 }, (_, i) => [`.claude/rules/${10 + i}.md`, `${i} `.padEnd(1900, 'x')]);
    const files = { ...Object.fromEntries(many), 'REVIEW.md': '@ours.md', 'ours.md': 'Rule ours'.padEnd(1900, '.') };
    const { general, warnings, sources, wordsFor } = await rulesFor(box, files, ['a.js']);
    expect(general.length).toBeLessThan(40_100);
    expect(sources).not.toContain('.claude/rules/39.md');
    expect([wordsFor('a.js'), warnings]).toEqual(['ours', [expect.stringMatching(/left out: .*rules\/39.md/)]]);
  }),
);

test.each([
  ['paths', '*.sql', 'db/a.sql', true],
  ['paths', 'api/**', 'pkg/api/a.ts', true],
  ['paths', '{api/**,lib/**}', 'pkg/api/a.ts', true],
  ['paths', '/api/**', 'pkg/api/a.ts', false],
  ['paths', 'src/api/**', 'pkg/src/api/a.ts', false],
  ['paths', 'src/**/*.ts', 'pkg/src/a.ts', false],
  ['applyTo', '*.ts', 'pkg/a.ts', true],
  ['applyTo', 'src/*.ts', 'pkg/src/a.ts', true],
  ['applyTo', '/src/*.ts', 'pkg/src/a.ts', false],
])('%s: %s matches %s: %s', (key, pattern, path, matches) =>
  boxed(async (box) => {
    const name = key === 'paths' ? '.claude/rules/a.md' : '.github/instructions/a.instructions.md';
    const { wordsFor } = await rulesFor(box, { [name]: `---\n${key}: "${pattern}"\n---\nRule a` }, [path]);
    expect(wordsFor(path)).toBe(matches ? 'a' : '');
  })(),
);

test(
  'linked folders are followed, but not in circles or out of the repository',
  boxed(async (box) => {
    const link = (content) => ({ mode: '120000', content });
    const files = {
      '.claude': link('.agents/'),
      '.agents/rules/a.md': 'Rule a @../../docs/more.md',
      '.agents/rules/team': link('../../shared'),
      '.agents/rules/self': link('.'),
      'shared/b.md': 'Rule b',
      'shared/back': link('../.agents/rules'),
      'docs/more.md': 'Rule more',
      'web/.cursor/rules': link('../../cursor'),
      'cursor/c.mdc': '---\nalwaysApply: true\n---\nRule c',
      '.cursor/rules/out': link('../../../outside'),
      '.cursor/rules/loop': link('loop'),
      '.github/instructions': link(box.path('outside')),
      'README.md': 'Rule never',
    };
    const { wordsFor, warnings, comesFrom } = await rulesFor(box, files, ['a.js', 'web/a.js']);
    expect([wordsFor('a.js'), wordsFor('web/a.js'), warnings.length]).toEqual(['a b more', 'a b c more', 3]);
    expect(['shared/new.md', '.claude', 'README.md'].map(comesFrom)).toEqual([true, true, false]);
  }),
);
