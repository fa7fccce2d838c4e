// Steps that many tests of a finding's life share.
import { percentBug } from './sample.js';

export const GATE = { 'fail-on': 'major' };

export const stateOf = (run, id) => run.report.findings.find((finding) => finding.id === id)?.state;

/** Opens the sample PR, has one finding posted, and silences the model. Gives the finding's id. */
export async function reviewed(box, inputs, pull) {
  box.open(pull);
  box.finds([percentBug()]);
  const { report } = await box.run(inputs);
  box.finds([]);
  return report.findings[0].id;
}

/** A maintainer's command, as the event for `run`. */
export const command = (box, words) => box.comment('maintainer', `/proofmark ${words}`);
