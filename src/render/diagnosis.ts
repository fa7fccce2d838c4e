import type { ReportedFailure } from '../generated/report.js';
import { takeWithin } from '../support/lists.js';
import { clip, printable, shortSha, splitLines, squeeze } from '../support/text.js';
import { evidenceList } from './finding.js';
import { codeSpan, guardCode, guardLine, plainText } from './guard.js';

interface RunFacts {
  name: string;
  head: string;
  url: string;
}

const CAUSES: Record<ReportedFailure['cause'], { title: string; advice: string }> = {
  change: { title: 'Likely this change', advice: 'Start with the line above.' },
  base: {
    title: 'Likely the base branch',
    advice: 'Its newest run failed too. Update your branch once that is mended.',
  },
  flaky: { title: 'Likely a flaky test', advice: 'Run the failed job again.' },
  setup: {
    title: 'Likely the set-up',
    advice: 'Check the workflow and what it depends on. If the fault is passing, run the job again.',
  },
  unknown: { title: 'Cause unknown', advice: 'Nothing above is confirmed as the cause, so read the log.' },
};

const MAX_NAMED_JOBS = 3;
const MAX_SHOWN_STEPS = 3;
const MAX_RUN_BYTES = 9000;

export const DIAGNOSIS_FOOTER =
  '<sub>Proofmark: a model read the logs, and can be wrong. What it quotes was found in the log or the code. This comment does not affect any check.</sub>';

function jobsText({ jobs }: ReportedFailure, show: (name: string) => string): string {
  const names = jobs.slice(0, MAX_NAMED_JOBS).map((name) => show(clip(name, 80)));
  return `${names.join(', ')}${jobs.length > names.length ? ` and ${jobs.length - names.length} more` : ''}`;
}

export function failuresMarkdown(failures: ReportedFailure[], repositoryUrl: string): string {
  const blocks = failures.map((failure) => {
    const { cause, summary, log_quote: quote, evidence } = failure;
    return [
      `**${CAUSES[cause].title}** · ${jobsText(failure, codeSpan)}`,
      guardLine(summary),
      quote ? guardCode(splitLines(quote).map(printable).join('\n')) : '',
      evidenceList(evidence.slice(0, MAX_SHOWN_STEPS), repositoryUrl),
      CAUSES[cause].advice,
    ]
      .filter(Boolean)
      .join('\n\n');
  });
  const shown = takeWithin(blocks, MAX_RUN_BYTES, (block) => Buffer.byteLength(block));
  const more = blocks.length > shown.length ? [`…and ${blocks.length - shown.length} more.`] : [];
  return [...shown, ...more].join('\n\n');
}

const titleOf = ({ name, head, url }: RunFacts, verb: string): string =>
  `${plainText(clip(name, 80))} [${verb}](${url}) on \`${shortSha(head)}\``;

export const passedRunText = (run: RunFacts): string => `### ✅ ${titleOf(run, 'passed')}`;

export function failedRunText(
  run: RunFacts,
  failures: ReportedFailure[],
  errors: string[],
  repositoryUrl: string,
): string {
  const body =
    errors.length > 0 && failures.every(({ cause }) => cause === 'unknown')
      ? ''
      : failuresMarkdown(failures, repositoryUrl);
  return [`### ❌ ${titleOf(run, 'failed')}`, body, plainText(clip(errors.join(' '), 600))]
    .filter(Boolean)
    .join('\n\n');
}

/** The same for a terminal. */
export function failureLines(failure: ReportedFailure): string {
  const { cause, summary, log_quote: quote, evidence } = failure;
  return [
    `${CAUSES[cause].title}: ${summary}`,
    ...splitLines(quote ?? '').map((line) => `  > ${line}`),
    ...evidence.flatMap(({ file, line, note, quote: code }) => [
      `  ${file}:${line} ${note}`,
      `    ${clip(squeeze(code), 100)}`,
    ]),
  ]
    .map(printable)
    .join('\n');
}
