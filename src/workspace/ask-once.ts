import type { SpendLimit } from '../engine/budgeted-engine.js';
import type { Question } from '../engine/engine.js';
import type { Workspace } from './workspace.js';

/** One run about a stranger's text. It gets the read tools, and no shell or server that the team gave its reviews. */
export async function askOnce<Answer>(
  question: Question<Answer>,
  workspace: Workspace,
  limit: SpendLimit,
): Promise<{ answer: Answer | undefined; errors: string[] }> {
  const engine = await workspace.startModel(limit, 'read');
  const [{ answer, stop } = {}] = await engine.askAll([{ weight: 1, question: () => question }]);
  // The usual advice on a limit is about reviews.
  const cause = stop?.kind === 'budget' ? `It reached ${limit.name}.` : stop?.message;
  return {
    answer,
    errors: cause
      ? [`The ${question.label.toLowerCase()} ${answer ? 'ended with an error' : 'did not finish'}. ${cause}`]
      : [],
  };
}
