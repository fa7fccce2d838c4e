import type { Commits } from './commits.js';
import type { Forge } from './forge.js';
import type { Issues } from './issues.js';
import type { Router } from './router.js';

const nothing = (): Promise<void> => Promise.resolve();

/** The same pull requests, where every write is dropped. */
export const readOnly = (forge: Forge): Forge => ({
  // A lock stops only writes.
  readPull: async (number) => ({ ...(await forge.readPull(number)), locked: false }),
  pullsAt: (sha) => forge.pullsAt(sha),
  canWrite: (login) => forge.canWrite(login),
  canMaintain: (login) => forge.canMaintain(login),
  committedAt: (sha) => forge.committedAt(sha),
  readStatus: (sha, name) => forge.readStatus(sha, name),
  addComment: nothing,
  editComment: nothing,
  deleteComment: nothing,
  react: nothing,
  startThreads: nothing,
  setResolved: nothing,
  setStatus: nothing,
});

export const readOnlyIssues = (issues: Issues): Issues => ({
  ...issues,
  addComment: nothing,
  editComment: nothing,
  deleteComment: nothing,
});

export const NO_COMMITS: Commits = {
  mayCommit: () => Promise.resolve(true),
  commit: () => Promise.resolve(undefined),
  findCommit: () => Promise.resolve(undefined),
};

export const NO_ROUTER: Router = { addLabels: () => Promise.resolve([]), requestReviewers: () => Promise.resolve([]) };
