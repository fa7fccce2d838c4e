import type { OpenRepository } from '../forge/contents.js';
import { UnreadableRepository } from '../forge/error.js';
import type { Tree } from '../git/tree.js';
import type { Log } from '../support/host.js';
import { decode } from '../support/text.js';

/** What the repository's Proofmark workflows give as inputs, each as it is written. */
export interface WorkflowInputs {
  configPaths: string[];
  shared: { name: string; workflow: string }[];
}

interface Step {
  uses?: unknown;
  with?: Record<string, unknown>;
}

const OURS = /proofmark/i;
const CALLED_WORKFLOW = /^([\w-]+)\/([\w.-]+)\/(\.github\/workflows\/[^@]+)@(.+)$/;

export const isWorkflow = (path: string): boolean => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);

/** It also looks into a shared workflow that one of them calls. */
export async function inputsOfWorkflows(tree: Tree, open: OpenRepository, log: Log): Promise<WorkflowInputs> {
  const steps: (Step & { workflow: string })[] = [];
  for (const [workflow, bytes] of await tree.readBytes([...(await tree.entries()).keys()].filter(isWorkflow))) {
    const own = await stepsIn(decode(bytes), workflow);
    const called = await Promise.all(own.map(({ uses }) => calledSteps(String(uses), open, log)));
    steps.push(...[...own, ...called.flat()].map((step) => ({ ...step, workflow })));
  }
  const inputOf = (step: Step, name: string): string[] => {
    const value = Object.entries(step.with ?? {}).find(([key]) => key.toLowerCase() === name)?.[1];
    // A called workflow passes on what its caller gives, and that is read there.
    return typeof value === 'string' && value.trim() && !/\$\{\{\s*inputs\./.test(value) ? [value.trim()] : [];
  };
  return {
    configPaths: steps.flatMap((step) => inputOf(step, 'config-path')),
    shared: steps.flatMap((step) => inputOf(step, 'extends').map((name) => ({ name, workflow: step.workflow }))),
  };
}

/** The steps and the calls of other workflows that are Proofmark's, by their own name or their file's. */
async function stepsIn(text: string, path: string): Promise<Step[]> {
  if (!OURS.test(path + text)) return [];
  const { parseDocument, visit } = await import('yaml');
  // The parser reads on after a mistake, so a workflow that is broken for a while still names its lists.
  const document = parseDocument(text, { merge: true });
  const steps: Step[] = [];
  visit(document, {
    Map(_, map) {
      const step = map.has('with') || map.has('uses') ? (map.toJS(document) as Step) : undefined;
      if (step && (OURS.test(String(step.uses)) || (OURS.test(path) && !isOtherAction(step)))) steps.push(step);
    },
  });
  return steps;
}

async function calledSteps(uses: string, open: OpenRepository, log: Log): Promise<Step[]> {
  const [, owner, repo, path, ref] = CALLED_WORKFLOW.exec(uses) ?? [];
  if (!owner || !repo || !path || !ref) return [];
  // A job can call a private workflow that its token cannot read.
  const read = await open({ owner, repo, ref }).catch((error: unknown) => {
    if (!(error instanceof UnreadableRepository)) throw error;
  });
  if (!read) log.info(`The workflow ${uses} cannot be read. If it sets extends, give this run the same.`);
  return stepsIn((await read?.(path)) ?? '', path);
}

/** Another action may have an input of the same name. A renamed copy of ours is told by its key. */
function isOtherAction({ uses, with: inputs = {} }: Step): boolean {
  const isPublished = typeof uses === 'string' && !uses.startsWith('.') && !CALLED_WORKFLOW.test(uses);
  return isPublished && !/anthropic-api-key|openai-api-key|claude-oauth-token/i.test(JSON.stringify(inputs));
}
