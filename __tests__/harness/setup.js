import { Repository, RepositoryView } from '../../src/git/repository.js';
import { Withheld } from '../../src/git/withheld.js';
import { Secrets } from '../../src/support/secrets.js';
import { BARE_ENV } from './origin.js';

/** A host for calling the source directly. */
export function hostIn(box, env = {}, signal = new AbortController().signal) {
  const warnings = [];
  const log = { info() {}, block() {}, warn: (message) => warnings.push(message) };
  return {
    env: { ...BARE_ENV, ...env },
    log,
    warnings,
    secrets: new Secrets(),
    scratch: box.path('temp'),
    signal,
    publishSignal: signal,
  };
}

/** The box's commits, in a repository of Proofmark's own. */
export async function repositoryIn(box) {
  const repository = await Repository.create(hostIn(box));
  await repository.borrowObjects(box.path('origin.git', 'objects'));
  return repository;
}

/** A property's settings. The quick tests try only a share of its cases. */
export const seeded = (cases) => ({ seed: 20_261_225, numRuns: Math.ceil(cases * (globalThis.SHARE_OF_CASES ?? 1)) });

/** For a test that builds megabytes of input to reach a size limit. The quick tests leave it to `npm test`. */
export const largeTest = globalThis.SHARE_OF_CASES ? globalThis.test.skip : globalThis.test;

/** Windows has no signals to send, and no shell scripts. The simulator also loads this file without jest. */
export const posixTest = process.platform === 'win32' ? globalThis.test?.skip : globalThis.test;

/** A repository without the files that `neverSends` matches. `trusted` is the commit whose attributes count. */
export const viewOf = (repository, trusted, neverSends) =>
  new RepositoryView(repository, new Withheld(neverSends), trusted, { warn() {} });

/** One commit of the box, as a model may see it. */
export const snapshotIn = async (box, commit) => viewOf(await repositoryIn(box), commit).at(commit);
