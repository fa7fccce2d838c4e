import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** All that a child inherits from the machine: where programs are. */
export const BARE_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC)$/i.test(name)),
);

export function gitIn(directory, args, input) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const env = { ...BARE_ENV, GIT_CONFIG_NOSYSTEM: '1' };
  return execFileSync('git', [...identity, ...args], {
    cwd: directory,
    env,
    input,
    stdio: 'pipe',
    maxBuffer: 2 ** 30,
  }).toString();
}

// With an unpackLimit of 0, an import starts no second git.
const SETTINGS = `[core]\nbare = true\nprotectNTFS = false\nignoreCase = false\nfsync = none
[uploadpack]\nallowFilter = true\n[fastimport]\nunpackLimit = 0\n`;

/** What `git init --bare` leaves in a folder. */
export function writeBareRepository(path, settings = '[core]\nbare = true\n') {
  for (const folder of ['objects', 'refs']) mkdirSync(join(path, folder), { recursive: true });
  writeFileSync(join(path, 'HEAD'), 'ref: refs/heads/main\n');
  writeFileSync(join(path, 'config'), settings);
}

// Starting git takes most of a test's time, so Origin starts it only where it must.
const FACTS = new Map();
const IMPORTS = new Map();
const MAX_FACTS = 1000;
const MAX_KEPT_BYTES = 50_000;

/** A bare repository that is written without a work tree, so that any legal path works on any system. */
export class Origin {
  #commits = 0;
  /** The digest of all that was committed here. */
  #history = '';
  /** The parent of each commit that `commit` made. */
  #parents = new Map();

  constructor(path) {
    this.path = path;
    writeBareRepository(path, SETTINGS);
  }

  git = (...args) => gitIn(this.path, args);

  /** Git's answer to a question that names commits only by id, and so has the same answer in every repository. */
  fact(...args) {
    const key = args.join('\0');
    if (FACTS.size > MAX_FACTS) FACTS.clear();
    if (!FACTS.has(key)) FACTS.set(key, this.git(...args));
    return FACTS.get(key);
  }

  sha(ref) {
    if (/^[0-9a-f]{40}$/.test(ref)) return ref;
    if (ref === 'HEAD') return this.sha('main');
    const branch = join(this.path, ref.startsWith('refs/') ? ref : `refs/heads/${ref}`);
    return (existsSync(branch) ? readFileSync(branch, 'utf8') : this.git('rev-parse', ref)).trim();
  }

  /** A commit and its ancestors, newest first. */
  #ancestry(sha) {
    if (!sha) return [];
    if (!this.#parents.has(sha)) return this.fact('rev-list', sha).trim().split('\n');
    return [sha, ...this.#ancestry(this.#parents.get(sha))];
  }

  mergeBase(from, to) {
    const reached = this.#ancestry(this.sha(from));
    return this.#ancestry(this.sha(to)).find((commit) => reached.includes(commit));
  }

  /** Whether a commit is one of a pull request's. */
  isIn = ({ baseBranch, head }, commit) =>
    this.#ancestry(head).includes(commit) && !this.#ancestry(this.sha(baseBranch)).includes(commit);

  /** Undefined if there is no such file. */
  fileAt(ref, path) {
    try {
      const commit = this.sha(ref);
      const isListed = this.fact('ls-tree', '-r', '-z', '--name-only', commit).split('\0').includes(path);
      return isListed ? this.fact('cat-file', 'blob', `${commit}:${path}`) : undefined;
    } catch {
      return undefined;
    }
  }

  /** A value is text, bytes, `{ mode, content }`, or null to delete. `parent` is a ref, or nothing for a first commit. */
  commit(ref, files, parent, message = 'Change') {
    const chunks = [
      `commit ${ref}\nmark :1\ncommitter Test <test@example.com> ${1_700_000_000 + this.#commits++} +0000\n`,
      `data ${Buffer.byteLength(message)}\n${message}\n`,
    ];
    if (parent) chunks.push(`from ${parent}^0\n`);
    for (const [name, value] of Object.entries(files)) {
      const path = `"${[...Buffer.from(name)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')}"`;
      const { mode, content } = value?.mode ? value : { mode: '100644', content: value };
      if (content === null) chunks.push(`D ${path}\n`);
      else if (mode === '160000') chunks.push(`M ${mode} ${content} ${path}\n`);
      else chunks.push(`M ${mode} inline ${path}\ndata ${Buffer.byteLength(content)}\n`, content, '\n');
    }
    const stream = Buffer.concat([...chunks, '\nget-mark :1\n'].map((chunk) => Buffer.from(chunk)));
    const parentSha = parent && this.sha(parent);
    const sha = this.#imported(ref, stream, parentSha);
    this.#parents.set(sha, parentSha);
    return sha;
  }

  /** Most tests start with the same commits, so the files that git wrote for one are kept, and written again. */
  #imported(ref, stream, parent) {
    const objects = () =>
      readdirSync(join(this.path, 'objects'), { recursive: true }).filter((name) => /\/.{30}/.test(name));
    this.#history = createHash('sha1').update(`${this.#history} ${parent}`).update(stream).digest('hex');
    const known = IMPORTS.get(this.#history);
    if (known) {
      for (const [name, bytes] of [...known.files, [ref, `${known.sha}\n`]]) {
        mkdirSync(dirname(join(this.path, name)), { recursive: true });
        if (name === ref || !existsSync(join(this.path, name))) writeFileSync(join(this.path, name), bytes);
      }
      return known.sha;
    }
    const before = new Set(objects());
    const sha = gitIn(this.path, ['fast-import', '--quiet', '--force'], stream).trim();
    const written = objects().filter((name) => !before.has(name));
    const files = () => written.map((name) => [`objects/${name}`, readFileSync(join(this.path, 'objects', name))]);
    if (IMPORTS.size > MAX_FACTS) IMPORTS.clear();
    if (stream.length < MAX_KEPT_BYTES) IMPORTS.set(this.#history, { sha, files: files() });
    return sha;
  }
}
