import type { ReportedFailure } from '../generated/report.js';
import { takeWithin } from '../support/lists.js';
import { clip, printable, splitLines, squeeze } from '../support/text.js';
import { evidenceList } from './finding.js';
import { codeSpan, guardCode, guardLine } from './guard.js';

const CAUSES: Record<ReportedFailure['cause'], { title: string; advice: string }> = {
  change: { title: 'Likely this change', advice: 'Start with the code that is cited here.' },
  base: {
    title: 'Likely the base branch',
    advice: 'Its newest run failed too. Update your branch once that is mended.',
  },
  flaky: { title: 'Likely a flaky test', advice: 'Run the failed job again.' },
  setup: {
    title: 'Likely the set-up',
    advice: 'Check the workflow and what it depends on. If the fault is temporary, run the job again.',
  },
  unknown: { title: 'Cause unknown', advice: 'Nothing above is confirmed as the cause, so read the log.' },
};

const MAX_NAMED_JOBS = 3;

const MAX_SHOWN_STEPS = 3;

const MAX_RUN_BYTES = 9000;

function jobsText({ jobs }: ReportedFailure): string {
  const names = jobs.slice(0, MAX_NAMED_JOBS).map((name) => codeSpan(clip(name, 80)));
  return `${names.join(', ')}${jobs.length > names.length ? ` and ${jobs.length - names.length} more` : ''}`;
}

export function failuresMarkdown(failures: ReportedFailure[], repositoryUrl: string): string {
  const blocks = failures.map((failure) => {
    const { cause, summary, log_quote: quote, evidence } = failure;
    return [
      `**${CAUSES[cause].title}** · ${jobsText(failure)}`,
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
    `  ${CAUSES[cause].advice}`,
  ]
    .map(printable)
    .join('\n');
}
