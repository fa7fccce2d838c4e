import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import fc from 'fast-check';
import { linesOf, readDiff } from '../src/repo/diff.js';
import { Git } from '../src/repo/git.js';
import { serveTools } from '../src/repo/tool-server.js';
import { TOOLS } from '../src/repo/tools.js';
import { splitLines } from '../src/support/text.js';
import { BARE_ENV } from './support/origin.js';
import { constants } from './support/sample.js';
import { repositoryIn, sandboxed, seeded } from './support/setup.js';

async function diffOf(box, before, after) {
  const base = box.origin.commit('refs/heads/base', before);
  return readDiff((await repositoryIn(box)).git, base, box.origin.commit('refs/heads/head', after, base));
}

async function toolsOn(box, files) {
  const snapshot = (await repositoryIn(box)).at(box.origin.commit('refs/heads/main', files));
  return (name, input) => TOOLS[name].run(snapshot, input).catch((error) => `Error: ${error.message}`);
}

test(
  'the hunks turn each old file into the new one that git holds',
  sandboxed(async (box) => {
    const names = [
      'a',
      'a b/c d',
      '"q"',
      'tab\t',
      'new\nline',
      'ü/日本',
      'a b/a',
      '-x',
      'back\\slash',
      ':(top)*',
      '@@ -1 +1 @@',
    ];
    const line = fc.constantFrom(
      'x',
      'y',
      '',
      '-- a',
      '++ b',
      '@@ -1 +1 @@',
      'diff --git a/a b/a',
      'Binary files a and b differ',
      '\\ No newline',
      'cr\rin',
      'é\u2028',
    );
    const content = fc
      .tuple(fc.array(line, { maxLength: 20, size: 'max' }), fc.constantFrom('\n', '\r\n'), fc.boolean())
      .map(([lines, end, closed]) => lines.join(end) + (closed ? end : ''));
    const tree = fc.dictionary(fc.constantFrom(...names), content, { minKeys: 2, noNullPrototype: true });
    await fc.assert(
      fc.asyncProperty(tree, tree, async (before, after) => {
        const removed = Object.fromEntries(Object.keys(before).map((name) => [name, null]));
        const changes = await diffOf(box, before, { ...removed, ...after });
        expect(changes.map(({ path }) => path)).toEqual(
          box.origin.git('diff', '-M', '--name-only', '-z', 'base', 'head').split('\0').slice(0, -1),
        );
        for (const { path, oldPath, hunks } of changes) {
          const [old, current] = [before[oldPath], after[path]].map((text) => splitLines(text ?? ''));
          const lines = hunks.flatMap(linesOf);
          const rebuilt = old.filter((_, i) => !lines.some((line) => line.mark === '-' && line.old === i + 1));
          for (const line of lines) if (line.mark === '+') rebuilt.splice(line.new - 1, 0, line.text);
          expect(rebuilt).toEqual(current);
        }
      }),
      seeded(40),
    );
  }),
);

test(
  'binaries, links, submodules, modes and huge diffs are told apart',
  sandboxed(async (box) => {
    const changes = await diffOf(
      box,
      { 'became-link': 'text\n', script: 'run\n' },
      {
        'became-link': { mode: '120000', content: '/etc/hosts' },
        binary: Buffer.from([1, 0, 2]),
        huge: 'x\n'.repeat(400_000),
        module: { mode: '160000', content: 'a'.repeat(40) },
        script: { mode: '100755', content: 'run\n' },
        last: 'end\n',
      },
    );
    expect(
      changes.map(({ path, mode, opaque, hunks }) => [path, mode, opaque, hunks.flatMap(linesOf).at(-1)?.text]),
    ).toEqual([
      ['became-link', '120000', undefined, '/etc/hosts'],
      ['binary', '100644', 'binary', undefined],
      ['huge', '100644', 'oversized', undefined],
      ['last', '100644', undefined, 'end'],
      ['module', '160000', undefined, `Subproject commit ${'a'.repeat(40)}`],
      ['script', '100755', undefined, undefined],
    ]);
  }),
);

test(
  'a diff past a limit is refused',
  sandboxed(async (box) => {
    const files = Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [`d${i % 100}/${i}`, 'x\n']));
    await expect(diffOf(box, {}, files)).rejects.toThrow(/10001 files, over the limit/);
    await expect(diffOf(box, {}, { big: `${'x'.repeat(999)}\n`.repeat(51_000) })).rejects.toThrow(/50 MB/);
  }),
);

test(
  'the tools read, search and list the commit, and nothing beside it',
  sandboxed(async (box) => {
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

test(
  'a huge file or a pathological pattern gives a bounded result',
  sandboxed(async (box) => {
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
  'the tool server answers only to its token',
  sandboxed(async (box) => {
    const stop = new AbortController();
    const snapshot = (await repositoryIn(box)).at(box.origin.commit('refs/heads/main', { a: 'a' }));
    const { url, token } = await serveTools(snapshot, ['glob'], stop.signal);
    const call = (bearer, name) =>
      fetch(url, {
        method: 'POST',
        headers: {
          authorization: `Bearer ${bearer}`,
          accept: 'application/json, text/event-stream',
          'content-type': 'application/json',
        },
        body: JSON.stringify({
          jsonrpc: '2.0',
          id: 1,
          method: 'tools/call',
          params: { name, arguments: { pattern: 'a' } },
        }),
      });
    expect((await call('0'.repeat(48), 'glob')).status).toBe(401);
    expect((await (await call(token, 'glob')).json()).result.content[0].text).toBe('a');
    expect((await (await call(token, 'grep')).json()).result.isError).toBe(true);
    stop.abort();
  }),
);

test(
  'MCP clients share the tool server, and are told what is wrong with a call',
  sandboxed(async (box) => {
    const stop = new AbortController();
    const snapshot = (await repositoryIn(box)).at(box.origin.commit('refs/heads/main', { a: 'one\ntwo\n' }));
    const { url, token } = await serveTools(snapshot, ['read_file'], stop.signal);
    const requestInit = { headers: { authorization: `Bearer ${token}` } };
    const clients = ['first', 'second'].map((name) => new Client({ name, version: '1' }));
    const [first, second] = clients;
    const read = (client, input) => client.callTool({ name: 'read_file', arguments: input });
    const refusal = (words) => ({ isError: true, content: [{ text: expect.stringContaining(words) }] });
    try {
      for (const client of clients)
        await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
      expect((await first.listTools()).tools).toMatchObject([
        { name: 'read_file', inputSchema: { required: ['path'] }, annotations: { readOnlyHint: true } },
      ]);
      const answers = await Promise.all([
        read(first, { path: 'a', end_line: 1 }),
        read(second, { path: 'a', start_line: '2' }),
      ]);
      expect(answers.map(({ content }) => content[0].text)).toEqual(['1\tone', '2\ttwo']);
      expect(await read(first, { path: 'b' })).toMatchObject(refusal('No such file'));
      expect(await read(first, {})).toMatchObject(refusal('path'));
    } finally {
      await Promise.all(clients.map((client) => client.close()));
      stop.abort();
    }
  }),
);

test(
  'a git that cannot start or was stopped is an error, even where failing is an answer',
  sandboxed(async (box) => {
    const git = new Git(box.path('temp'), BARE_ENV, new AbortController().signal);
    expect(await git.attempt('no-such-command')).toBeUndefined();
    await expect(git.until(AbortSignal.abort(new Error('Stopped.'))).attempt('version')).rejects.toThrow('Stopped.');
    const { PATH } = process.env;
    process.env.PATH = box.path('temp');
    try {
      const missing = new Git(box.path('temp'), BARE_ENV, new AbortController().signal);
      await expect(missing.attempt('version')).rejects.toThrow('git could not be started. Install git');
    } finally {
      process.env.PATH = PATH;
    }
  }),
);
