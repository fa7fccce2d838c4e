import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import type { WorkflowStep } from './project.js';

export interface WorkflowChoices {
  required: boolean;
  mayFix: boolean;
  /** What installs the tests' dependencies. Undefined where there are no tests to run. */
  steps: WorkflowStep[] | undefined;
}

const STEPS = '    steps:\n';
const INSTALL_MINUTES = 10;

const textOf = (url: URL): string => readFileSync(url, 'utf8');

export function workflowText({ required, mayFix, steps }: WorkflowChoices): string {
  const plain = textOf(
    required
      ? new URL('../../../docs/examples/required-check.yml', import.meta.url)
      : new URL('../../../docs/examples/review.yml', import.meta.url),
  );
  const permitted = mayFix ? plain.replace('contents: read', 'contents: write # For /proofmark fix.') : plain;
  if (!steps) return permitted;
  const guarded = steps.map((step) => ({
    ...step,
    if: "steps.checkout.outcome == 'success'",
    'continue-on-error': true,
    'timeout-minutes': INSTALL_MINUTES,
  }));
  const added =
    textOf(new URL('./checkout-steps.yml', import.meta.url)) +
    (guarded.length > 0 ? stringify(guarded, { lineWidth: 0, singleQuote: true }) : '');
  return permitted.replace(STEPS, () => STEPS + added.replace(/^(?=.)/gm, '      '));
}
