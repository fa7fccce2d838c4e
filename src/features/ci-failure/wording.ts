import type { ReportedFailure } from '../../generated/report.js';
import type { Part } from '../../generated/triage-state-1.js';
import { failuresMarkdown } from '../../output/failures.js';
import { folded } from '../../output/finding.js';
import { plainText } from '../../output/guard.js';
import { clip, shortSha } from '../../support/text.js';

interface RunFacts {
  name: string;
  head: string;
  url: string;
  attempt: number;
  timedOut: boolean;
}

const FOOTER =
  '<sub>Proofmark: a model read the logs, and can be wrong. What it quotes was found in the log or the code. This comment does not affect any check.</sub>';

/** `parts` come newest first. What fails on the newest commit leads, and what failed on an earlier one is folded. */
export function runsComment(parts: Part[]): string {
  const isOld = ({ commit }: Part): boolean => commit !== parts[0]?.commit;
  const failed = parts.filter(({ passed }) => !passed);
  const textOf = (some: Part[]): string => some.map(({ text }) => text).join('\n\n');
  return [
    textOf(failed.filter((part) => !isOld(part))),
    textOf(parts.filter(({ passed }) => passed)),
    folded('Failed on an earlier commit', textOf(failed.filter(isOld))),
    FOOTER,
  ]
    .filter(Boolean)
    .join('\n\n');
}

const titleOf = ({ name, head, url, attempt }: RunFacts, verb: string): string =>
  `${plainText(clip(name, 80))} [${verb}](${url}) on \`${shortSha(head)}\`${attempt > 1 ? `, attempt ${attempt}` : ''}`;

export const passedRunText = (run: RunFacts): string => `### ✅ ${titleOf(run, 'passed')}`;

export function failedRunText(
  run: RunFacts,
  failures: ReportedFailure[],
  errors: string[],
  repositoryUrl: string,
): string {
  return [
    `### ❌ ${titleOf(run, run.timedOut ? 'timed out' : 'failed')}`,
    failuresMarkdown(failures, repositoryUrl),
    plainText(clip(errors.join(' '), 600)),
  ]
    .filter(Boolean)
    .join('\n\n');
}
