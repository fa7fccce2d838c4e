import { Repository } from '../../src/repo/repository.js';
import { Secrets } from '../../src/support/secrets.js';
import { BARE_ENV } from './origin.js';
import { Sandbox } from './sandbox.js';

/** A test's body, with a fresh sandbox as its first argument. */
export function sandboxed(body) {
  return async (...args) => {
    const sandbox = await Sandbox.start();
    try {
      await body(sandbox, ...args);
    } finally {
      sandbox.close();
    }
  };
}

/** A host for calling the source directly. */
export function hostIn(sandbox, env = {}, signal = new AbortController().signal) {
  const warnings = [];
  const log = { info() {}, block() {}, warn: (message) => warnings.push(message) };
  return {
    env: { ...BARE_ENV, ...env },
    log,
    warnings,
    secrets: new Secrets(),
    scratch: sandbox.path('temp'),
    signal,
    publishSignal: signal,
  };
}

/** The sandbox's commits, in a repository of Proofmark's own. */
export async function repositoryIn(sandbox) {
  const repository = await Repository.create(hostIn(sandbox));
  await repository.borrowObjects(sandbox.path('origin.git', 'objects'));
  return repository;
}

export const seeded = (numRuns) => ({ seed: 20_261_225, numRuns });

/** Windows has no signals to send, and no shell scripts. */
export const posixTest = process.platform === 'win32' ? test.skip : test;
