import { readFileSync } from 'node:fs';
import { diffText } from '../../change/diff-text.js';
import type { Question } from '../../engine/engine.js';
import { asData, sections } from '../../engine/prompt-text.js';
import type { Reply } from '../../generated/reply.js';
import { validateReply } from '../../generated/validators.cjs';
import { outline } from '../../git/outline.js';
import type { Finding } from '../../ledger/finding.js';
import { takeWithin } from '../../support/lists.js';
import { clip } from '../../support/text.js';
import { findingInBrief, listFindings, proposalText, type Remark, remarkLine } from '../../workspace/prompt-parts.js';
import type { SendableFinding, Workspace } from '../../workspace/workspace.js';

export interface Conversation {
  /** The finding in whose thread it takes place. A question on the pull request has none. */
  finding: SendableFinding | undefined;
  earlier: Remark[];
  message: Remark;
  /** The other open findings. */
  others: Finding[];
}

const BRIEF = readFileSync(new URL('./prompt.md', import.meta.url), 'utf8');
const MAX_DIFF_CHARS = 56_000;
const MAX_THREAD_CHARS = 16_000;
const MAX_MESSAGE_CHARS = 6000;

export function replyQuestion(
  { finding, earlier, message, others }: Conversation,
  workspace: Workspace,
): Question<Reply> {
  const {
    rules,
    change: { changes, scope },
  } = workspace;
  const own = finding ? [finding.file, ...finding.causes] : [];
  const ordered = scope.included.toSorted((a, b) => Number(own.includes(b.path)) - Number(own.includes(a.path)));
  const newestFirst = earlier.map((remark) => remarkLine(remark, MAX_MESSAGE_CHARS)).reverse();
  const thread = takeWithin(newestFirst, MAX_THREAD_CHARS, ({ length }) => length).reverse();
  return {
    label: 'Answer',
    system: sections(['', BRIEF], ["The team's rules", rules.general]),
    prompt: sections(
      ["The team's rules for some of these files", rules.forFiles(finding ? own : ordered.map(({ path }) => path))],
      ['The change', proposalText(workspace)],
      ['All of its files', asData(outline(changes))],
      [
        'The diff; a long one is cut',
        asData(clip(ordered.map((change) => diffText(change)).join('\n\n'), MAX_DIFF_CHARS)),
      ],
      ['Other open findings', listFindings(others.filter(workspace.isSendable))],
      [
        `The finding, which is ${finding?.state ?? ''}`,
        finding ? asData(`${findingInBrief(finding)}\nIt quoted:\n${finding.quote}`) : '',
      ],
      ['The thread so far', asData(thread.join('\n'))],
      ['The message to answer', asData(`${message.login}: ${clip(message.text, MAX_MESSAGE_CHARS)}`)],
    ),
    validate: validateReply,
    useTools: true,
  };
}
