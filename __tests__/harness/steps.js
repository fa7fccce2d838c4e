// Steps that many tests of a finding's life share.
import { percentBug } from './sample.js';
import { replies } from './scripted-model.js';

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

/** A reply in the first thread, as the event for `run`. */
export const replyTo = (box, body, login = 'maintainer') => box.reply(login, box.github.threads[0], body);

export const lastAnswer = (box) => box.github.threads[0].replies.at(-1).body;

/** A line of the sample's head commit, as a model cites it. */
export const PROOF = {
  file: 'src/coupons.js',
  line: 6,
  quote: '  return rows[0];',
  note: 'The row is used as stored.',
};

export const concedes = (evidence = [PROOF]) => replies('You are right.', { stands: false, evidence });

/** A push that fixes a finding from another file, and the model's word on that. */
export const FIX_IN_CALLER = { 'src/caller.js': 'fixedHere();\n' };
export const fixedElsewhere = (id, step = { file: 'src/caller.js', line: 1, quote: 'fixedHere();' }) => ({
  earlier: [{ id, status: 'fixed', evidence: [{ ...step, note: 'This is the fix.' }] }],
});
