import { faultOfPath, foldersOf } from '../../src/git/paths.js';

const MODES = { 'src/a.js': '100644', 'run.sh': '100755', link: '120000', vendor: '160000' };
const TREE = new Map(Object.entries(MODES).map(([path, mode]) => [path, { mode }]));

const PATHS = {
  "must start at the repository's root, and stay out of .git": [
    ...['', '/tmp/a', '../a', 'src/../a', './a', 'src//a', 'src/'],
    ...['.git/config', 'src/.GIT/a', '.git. /a', 'GIT~1/a'],
  ],
  'is not a plain path': [
    '-rf',
    'src/--watch.js',
    'src\\a.js',
    'a\nb',
    'a\0b',
    'é'.repeat(128),
    `${'a/'.repeat(200)}a`,
  ],
  'passes through a link, a submodule or another file': ['link', 'link/a', 'vendor', 'vendor/a', 'src/a.js/b'],
  'is a folder': ['src'],
  'may not be changed: workflows, CODEOWNERS and all of .github are left to people': [
    '.github/workflows/ci.yml',
    '.GitHub/a',
    'CODEOWNERS',
    'docs/codeowners',
  ],
};

test.each(Object.entries(PATHS))('a path that %s', (fault, paths) => {
  expect(paths.map((path) => [path, faultOfPath(path, TREE)])).toEqual(paths.map((path) => [path, fault]));
});

test.each(['src/a.js', 'run.sh', 'sr', 'new/a b-é.js', '.gitignore', '..a', 'linked/a', 'docs/CODEOWNERS.md'])(
  '%s may be written',
  (path) => expect(faultOfPath(path, TREE)).toBeUndefined(),
);

test('the folders above a path come outermost first', () => {
  expect([foldersOf('a/b/c.js'), foldersOf('c.js')]).toEqual([['a', 'a/b'], []]);
});
