import type { Secrets } from '../support/secrets.js';
import type { Forge } from './forge.js';
import type { Commenter } from './pulls.js';

const nothing = (): Promise<void> => Promise.resolve();
const NO_COMMENTS: Commenter = { addComment: nothing, editComment: nothing, deleteComment: nothing };

/** The same repository, where every write is dropped. */
export const readOnly = (forge: Forge): Forge => ({
  ...forge,
  pulls: {
    ...forge.pulls,
    ...NO_COMMENTS,
    // A lock stops only writes.
    readPull: async (number) => ({ ...(await forge.pulls.readPull(number)), locked: false }),
    react: nothing,
    startThreads: nothing,
    setResolved: nothing,
    setStatus: nothing,
  },
  issues: { ...forge.issues, ...NO_COMMENTS },
  commits: {
    mayCommit: () => Promise.resolve(true),
    commit: () => Promise.resolve(undefined),
    findCommit: () => Promise.resolve(undefined),
  },
  router: { addLabels: () => Promise.resolve([]), requestReviewers: () => Promise.resolve([]) },
});

/**
 * The same repository, where no secret is written. None is read from people's text either: once that is cut short or
 * packed into a stored state, no exit could find it.
 */
export function redactingForge(forge: Forge, secrets: Secrets): Forge {
  const { pulls, issues, commits } = forge;
  const commenter = (inner: Commenter): Omit<Commenter, 'deleteComment'> => ({
    addComment: (number, body, thread) => inner.addComment(number, secrets.redact(body), thread),
    editComment: (comment, body) => inner.editComment(comment, secrets.redact(body)),
  });
  return {
    ...forge,
    pulls: {
      ...pulls,
      ...commenter(pulls),
      readPull: async (number) => secrets.redactAll(await pulls.readPull(number)),
      startThreads: (number, head, threads) => pulls.startThreads(number, head, secrets.redactAll(threads)),
      setStatus: (sha, name, status) => pulls.setStatus(sha, name, secrets.redactAll(status)),
    },
    issues: {
      ...issues,
      ...commenter(issues),
      read: async (number) => secrets.redactAll(await issues.read(number)),
      similarTo: async (issue) => secrets.redactAll(await issues.similarTo(issue)),
    },
    commits: {
      ...commits,
      commit: ({ headline, body, ...commit }) =>
        commits.commit({ ...commit, ...secrets.redactAll({ headline, body }) }),
    },
  };
}
