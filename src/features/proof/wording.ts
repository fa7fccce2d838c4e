import { forModel, tellingLine } from '../../suites/output.js';
import { remedyFor, SERVICE_REMEDY, whatHappened } from '../../suites/test-run.js';
import type { Cause, Judged, Runs } from './outcome.js';

/** Why a finding is untested: what was run and what it showed, and then the remedy if the team has one. */
export function whyUntested({ cause, shown }: Judged, test: string, file: string): string {
  const sentences: Record<Cause, string> = {
    proven: '',
    passes: '',
    'no result':
      shown.result === 'not run'
        ? `The test ${test} could not be run. ${tellingLine(shown.output)}`
        : `The test ${test} ${whatHappened(shown)}.`,
    'not picked up': `The command passes, but does not run ${test}. Check that it takes the test's path, and that the runner's config includes that.`,
    'misses the code': `The test ${test} passes even with ${file} spoilt, so it does not run that code. If tests use a built or installed copy, give the suite a build, or make the install editable.`,
    'old build': `The test ${test} loads code that was built or generated outside the sandbox, perhaps from another commit, so it shows nothing. Give the suite a build.`,
    'partly skipped': `The test ${test} passes, but a part of it was skipped. If that needs a variable or a service, lend it with test-env, test-ports or setup.`,
    'cut short': `The test ${test} ends its runner's process before that reports a result, so it shows nothing.`,
    machine: `The test ${test} fails, but the cause may be the sandbox and not this defect.`,
    'no connection': `The test ${test} fails after a connection failed, so the cause may be the sandbox and not this defect.`,
    'hidden file': `The test ${test} fails, but the change to ${file} names a file or folder under never-send, which tests cannot see.`,
    'only slow': `The test ${test} runs out of time, and no fix was found that makes it pass, so it may only be slow.`,
    'runner not reached': `The command fails for ${test} before its runner reports a result, so a lint step or a crash may be the cause.`,
    flaky: `The test ${test} failed once and then passed, so it shows nothing.`,
    'always fails': `The test ${test} ${whatHappened(shown)} here, and passes neither with a fix nor before this change, so it shows nothing.`,
    'control fails': `The test ${test} fails, but so does a similar test with a harmless input, so the cause may not be this defect.`,
    'control misses the code': `The test ${test} fails, but a similar test passes even with ${file} spoilt, so neither may run that code. If tests use a built or installed copy, give the suite a build, or make the install editable.`,
    'needs a control': `The test ${test} fails, but neither a fix nor a test with a harmless input shows that this defect is the cause.`,
    'others fail': `The command runs your other tests too, and fails even without this one, so the failure of ${test} shows nothing.`,
  };
  const remedy = cause === 'no connection' ? SERVICE_REMEDY : remedyFor(shown);
  return `${sentences[cause]} ${cause === 'proven' || shown.result === 'passed' ? '' : remedy}`.trim();
}

const MAX_OUTPUT_BYTES = 8000;

/** What the model is told of an answer that proved nothing. */
export function accountOf(why: string, { head, control, withFix, onBase }: Runs): string {
  const runs = {
    'On the change, the test': head,
    'On the change, the control': control,
    'With the edits, the test': withFix,
    'Before the change, the test': onBase,
  };
  const parts = Object.entries(runs).flatMap(([name, run]) =>
    run ? [`${name} ${whatHappened(run)}. It printed:\n${forModel(run.output, MAX_OUTPUT_BYTES)}`] : [],
  );
  return [why || 'The test passed on the change, so it shows no defect.', ...parts].join('\n\n');
}
