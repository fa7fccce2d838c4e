import { TOOLS } from '../../src/git/tools.js';
import { boxed } from '../harness/box.js';
import { constants } from '../harness/sample.js';
import { largeTest, repositoryIn, snapshotIn, viewOf } from '../harness/setup.js';

async function toolsOn(box, files) {
  const snapshot = await snapshotIn(box, box.origin.commit('refs/heads/main', files));
  return (name, input) => TOOLS[name].run({ head: snapshot }, input).catch((error) => `Error: ${error.message}`);
}

test(
  'the tools read, search and list the commit, and nothing beside it',
  boxed(async (box) => {
    const outside = box.write('outside.txt', 'canary');
    const tool = await toolsOn(box, {
      'src/a.ts': '\ufeffone\r\ntwo 42\r\n',
      'src/[id].js': 'two\n',
      'b.md': 'two\n',
      link: { mode: '120000', content: outside },
    });
    expect(await tool('read_file', { path: './src/a.ts' })).toBe('1\tone\n2\ttwo 42');
    expect(await tool('read_file', { path: 'src/a.ts', start_line: 2, end_line: 99 })).toBe('2\ttwo 42');
    expect(await tool('grep', { pattern: 'two \\d+' })).toBe('src/a.ts:2:two 42');
    expect(await tool('grep', { pattern: 'two', glob: '*.{js,md}' })).toBe('b.md:1:two\nsrc/[id].js:1:two');
    expect(await tool('grep', { pattern: '--open-files-in-pager=x' })).toBe('No matches.');
    expect(await tool('grep', { pattern: '(' })).toMatch(/^Error: The search failed/);
    expect(await tool('glob', { pattern: 'src' })).toBe('src/[id].js\nsrc/a.ts');
    expect(await tool('glob', { pattern: '**/*.ts' })).toBe('src/a.ts');
    for (const path of ['link', outside, '../outside.txt', '.git/config', 'HEAD:b.md'])
      expect(await tool('read_file', { path })).toMatch(/^(Error: No such file|A symbolic link)/);
    expect(await tool('glob', { pattern: '../../*' })).not.toContain(box.root);
  }),
);

largeTest(
  'a huge file or a pathological pattern gives a bounded result',
  boxed(async (box) => {
    const tool = await toolsOn(box, {
      long: constants('N', 5000),
      huge: 'y'.repeat(9_000_000),
      ['a'.repeat(200)]: `${'a'.repeat(5000)}!\n`.repeat(200),
    });
    expect(await tool('read_file', { path: 'long' })).toMatch(/\n500\t.*\n\[Cut.*start_line 501/);
    expect(await tool('read_file', { path: 'huge' })).toMatch(/too large/);
    expect((await tool('grep', { pattern: 'const' })).split('\n')).toHaveLength(101);
    expect((await tool('grep', { pattern: 'y' })).length).toBeLessThan(1000);
    expect(await tool('grep', { pattern: '(a+)+$' })).toMatch(/^(Error|No matches)/);
    expect(await tool('glob', { pattern: `${'*a'.repeat(30)}*b${'{x,y}'.repeat(40)}` })).toMatch(/^(Error|No matches)/);
  }),
);

test(
  '$ matches before the line ending of a CRLF file',
  boxed(async (box) => {
    const tool = await toolsOn(box, { 'a.cs': 'one;\r\ntwo; three\r\n', 'b.cs': 'four;\n' });
    expect(await tool('grep', { pattern: ';$' })).toBe('a.cs:1:one;\nb.cs:1:four;');
    expect(await tool('grep', { pattern: '^$' })).toBe('No matches.');
  }),
);

test(
  'the tools read the merge base, by either name of a file, and the declared encoding',
  boxed(async (box) => {
    const old = { '.gitattributes': '*.c encoding=latin1\n', 'old.c': Buffer.from('caf\xe9\n', 'latin1') };
    const base = box.origin.commit('refs/heads/base', old);
    const head = box.origin.commit('refs/heads/head', { 'né.c': Buffer.from('th\xe9\n', 'latin1'), added: 'a\n' });
    const repository = viewOf(await repositoryIn(box), base);
    const changes = [{ path: 'né.c', oldPath: 'old.c' }];
    const commits = { head: repository.at(head), base: repository.at(base), changes };
    const read = (path, version) => TOOLS.read_file.run(commits, { path, version });
    expect([await read('né.c'), await read('né.c', 'base'), await read('old.c', 'base')]).toEqual([
      '1\tthé',
      '1\tcafé',
      '1\tcafé',
    ]);
    await expect(read('added', 'base')).rejects.toThrow('No such file in the merge base');
    expect(await TOOLS.grep.run(commits, { pattern: 'th' })).toBe('né.c:1:thé');
  }),
);
