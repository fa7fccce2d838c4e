import type { Finding } from '../generated/state.js';
import { dismissed } from '../review/state.js';
import { messageOf } from '../support/errors.js';
import { type GitHub, tolerate, WRITE_PULLS } from './client.js';
import type { WriterCheck } from './people.js';
import { type FindingThread, markedComment } from './thread-marker.js';

// GitHub blocks a burst of writes. What is left is done by the next run.
const MAX_UPDATES = 30;
const RESOLVE = 'mutation ($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }';

/** Applies what the threads show: comments that stand, and what people have resolved or unresolved. */
export async function readThreads(
  findings: Finding[],
  threads: Map<string, FindingThread>,
  isWriter: WriterCheck,
): Promise<Finding[]> {
  const known = new Set(findings.map(({ id }) => id));
  const recovered = [...threads.values()].map(({ marked }) => marked).filter(({ id }) => !known.has(id));
  const result: Finding[] = [];
  for (const finding of [...findings, ...recovered]) {
    const thread = threads.get(finding.id);
    // The thread of a finding that was fixed or withdrawn says nothing about its return.
    const live = thread?.marked.state === 'open' || thread?.marked.state === 'dismissed';
    result.push(live ? await withThread(withComment(finding, thread.marked), thread, isWriter) : finding);
  }
  return result;
}

/** A command's dismissal reaches the comment before the state, so it holds even if the state was never written. */
function withComment(finding: Finding, marked: Finding): Finding {
  const unrecorded = finding.state === 'open' && marked.state === 'dismissed' && finding.dismissed_via === undefined;
  return {
    ...finding,
    placement: 'inline',
    ...(unrecorded && { state: 'dismissed', reason: marked.reason, dismissed_via: 'command' }),
  };
}

async function withThread(
  finding: Finding,
  { resolved, resolvedBy }: FindingThread,
  isWriter: WriterCheck,
): Promise<Finding> {
  if (finding.state === 'open' && resolved && resolvedBy && (await isWriter(resolvedBy)))
    return dismissed(finding, resolvedBy, 'thread');
  if (finding.state !== 'dismissed') return finding;
  if (resolved) return { ...finding, dismissed_via: 'thread' };
  return finding.dismissed_via === 'thread' ? { ...finding, state: 'open', reason: null } : finding;
}

/** Shows each finding's state on its comment, and resolves closed ones where the token may. Tells whether there were any. */
export async function updateThreads(
  github: GitHub,
  findings: Finding[],
  threads: Map<string, FindingThread>,
  name: string,
): Promise<boolean> {
  const outdated = findings.flatMap((finding) => {
    const thread = threads.get(finding.id);
    if (!thread || thread.marked.state === finding.state) return [];
    // A thread that a person resolved speaks for itself, and a finding that came back gets a new one.
    const leave =
      finding.state === 'dismissed'
        ? thread.resolved
        : finding.state === 'open' && thread.marked.state !== 'dismissed' && finding.placement !== 'inline';
    return leave ? [] : [{ finding, thread }];
  });
  try {
    for (const { finding, thread } of outdated.slice(0, MAX_UPDATES)) {
      const edit = { ...github.repo, comment_id: thread.id, body: markedComment(finding, name, thread.text) };
      await github
        .call({ purpose: 'update a comment', needs: WRITE_PULLS }, () =>
          github.octokit.rest.pulls.updateReviewComment(edit),
        )
        .catch(tolerate('missing'));
      if (finding.state === 'open' || thread.resolved || !thread.canResolve) continue;
      await github
        .call({ purpose: 'resolve a thread', needs: 'contents: write' }, () =>
          github.graphql(RESOLVE, { threadId: thread.threadId }),
        )
        .catch(tolerate('denied', 'missing'));
    }
  } catch (error) {
    github.log.warn(messageOf(error));
  }
  return outdated.length > 0;
}
