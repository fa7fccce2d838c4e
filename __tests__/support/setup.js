import { Repository } from '../../src/repo/repository.js';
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

export const seeded = (numRuns) => ({ seed: 20_261_225, numRuns });

/** Windows has no signals to send, and no shell scripts. */
export const posixTest = process.platform === 'win32' ? test.skip : test;
