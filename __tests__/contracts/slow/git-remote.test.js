import { createHash, randomBytes } from 'node:crypto';
import { findMentions } from '../../../src/context/search.js';
import { readDiff } from '../../../src/git/diff.js';
import { fetchCommits, reuseCheckout } from '../../../src/git/remote.js';
import { Repository } from '../../../src/git/repository.js';
import { TOOLS } from '../../../src/git/tools.js';
import { languageOf } from '../../../src/syntax/language.js';
import { TOKEN } from '../../harness/box.js';
import { gitIn } from '../../harness/origin.js';
import { sandboxed } from '../../harness/sandbox.js';
import { hostIn, viewOf } from '../../harness/setup.js';

const FILM_BYTES = 3_000_000;
const film = randomBytes(FILM_BYTES);
/** Over the size that a first fetch brings, yet small on the wire. */
const large = (firstLine) =>
  `${firstLine}\n${`# ${createHash('sha256').update(firstLine).digest('hex')}\n`.repeat(20_000)}`;
const downloaded = (box) => box.github.transfers.reduce((total, { bytes }) => total + bytes, 0);

async function fetched(box, before, after, prepare) {
  const base = box.origin.commit('refs/heads/main', { 'film.MP4': film, 'a.txt': 'a\n', ...before });
  const head = box.origin.commit('refs/heads/head', after, base);
  const host = hostIn(box);
  const repository = await Repository.create(host);
  const remote = { url: `${box.github.url}/acme/shop.git`, token: TOKEN };
  const fetch = (commits) => fetchCommits(repository, remote, commits, host);
  await prepare?.(repository);
  await fetch([base, head]);
  const tool = (name, input, neverSends) =>
    TOOLS[name].run({ head: viewOf(repository, base, neverSends).at(head) }, input).catch(({ message }) => message);
  const diff = async (from = base) =>
    (await readDiff(repository.git, from, head)).map(({ status, path, hunks }) => [status, path, hunks.length]);
  return { repository, base, head, fetch, tool, diff };
}

test(
  'an untouched binary is downloaded by neither the diff nor a tool, and one fetch is enough',
  sandboxed(async (box) => {
    const { tool, diff } = await fetched(box, { 'model.onnx': film.subarray(1) }, { 'a.txt': 'needle\n' });
    expect(await diff()).toEqual([['modified', 'a.txt', 1]]);
    expect(await tool('grep', { pattern: 'needle' })).toBe('a.txt:1:needle');
    expect(await tool('grep', { pattern: 'nowhere' })).toBe('No matches.');
    expect(await tool('glob', { pattern: '*.MP4' })).toBe('film.MP4');
    expect(await tool('read_file', { path: 'film.MP4' })).toMatch(/binary/);
    expect(box.github.transfers).toHaveLength(1);
    expect(downloaded(box)).toBeLessThan(10_000);
  }),
);

test(
  'large texts are fetched when they are read or searched, in one batch and once',
  sandboxed(async (box) => {
    const texts = {
      'a.sql': large('needle 1'),
      'b/ü "b"': large('needle 2'),
      'c.csv': large('needle 3'),
      'd.py': large('pay()'),
      '.gitattributes': large('a.txt linguist-generated'),
    };
    const { repository, head, tool } = await fetched(box, texts, { 'a.txt': 'b\n' });
    expect(await tool('read_file', { path: 'c.csv', end_line: 1 })).toBe('1\tneedle 3');
    const mentions = await findMentions(viewOf(repository, head).at(head), ['pay'], [languageOf('d.py')]);
    expect([mentions.pathsOf('pay'), mentions.complete]).toEqual([['d.py'], true]);
    const attributes = await viewOf(repository, head).attributes.of(['a.txt'], ['linguist-generated']);
    expect(attributes.get('a.txt').get('linguist-generated')).toBe('set');

    expect(await tool('grep', { pattern: 'needle' }, (path) => path !== 'c.csv')).toBe('c.csv:1:needle 3');

    box.github.transfers.length = 0;
    const all = 'a.sql:1:needle 1\nb/ü "b":1:needle 2\nc.csv:1:needle 3';
    expect(await Promise.all([1, 2].map(() => tool('grep', { pattern: 'needle' })))).toEqual([all, all]);
    expect(box.github.transfers).toHaveLength(1);
    expect(downloaded(box)).toBeLessThan(FILM_BYTES);
  }),
);

test.each(['a server with filters', 'a server without filters', 'a borrowed checkout'])(
  'with %s, the diff has large files, their renames and an earlier commit',
  (kind) =>
    sandboxed(async (box) => {
      if (kind === 'a server without filters') box.origin.git('config', 'uploadpack.allowFilter', 'false');
      const borrow = (repository) => {
        gitIn(box.path('temp'), ['clone', '-q', '--no-local', '--depth=1', box.origin.path, 'checkout']);
        return reuseCheckout(repository, box.path('temp', 'checkout'));
      };
      const { repository, base, head, fetch, diff } = await fetched(
        box,
        { 'edited.dat': large('one'), old: large('two'), shrunk: large('three') },
        {
          'edited.dat': `${large('one')}more\n`,
          old: null,
          new: `${large('two')}more\n`,
          shrunk: large('three').slice(0, 900_000),
          module: { mode: '160000', content: '1'.repeat(40) },
        },
        kind === 'a borrowed checkout' ? borrow : undefined,
      );
      await repository.tree(head).entries();
      expect(await diff()).toEqual([
        ['modified', 'edited.dat', 1],
        ['added', 'module', 1],
        ['renamed', 'new', 1],
        ['modified', 'shrunk', 1],
      ]);
      expect((await repository.tree(head).readFile('edited.dat')).slice(-5)).toBe('more\n');

      const earlier = box.origin.commit('refs/heads/earlier', { 'edited.dat': `${large('one')}less\n` }, base);
      await fetch([earlier]);
      expect(await diff(earlier)).toContainEqual(['modified', 'edited.dat', 1]);
      expect(downloaded(box) > FILM_BYTES).toBe(kind === 'a server without filters');
    })(),
);
