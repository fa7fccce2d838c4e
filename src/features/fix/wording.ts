import { structuredPatch } from 'diff';
import { codeSpan, guardLine, plainText } from '../../output/guard.js';
import { clip, count, decode, printable, shellWord, shortSha } from '../../support/text.js';

type Fixed = FixAccount['fixed'][number];

const MAX_LISTED = 40;
const MAX_NAMED_FILES = 10;
export const FIX_REFUSALS = {
  fork: (number: number): string =>
    `Nothing was committed, because Proofmark does not write to a fork. To get the fixes, check out the branch and run \`proofmark fix --pr ${number}\`.`,
  readOnly: (number: number): string =>
    `Nothing was committed, because the job's token may not push. Give the workflow \`contents: write\`, or check out the branch and run \`proofmark fix --pr ${number}\`.`,
  nothingOpen: 'No finding was open when this command ran, so there was nothing to fix.',
  awaitsReview: (id: string): string =>
    `The newest commit is a fix for \`${id}\` already, and has no review yet. Comment \`/proofmark review\`.`,
  overtaken:
    'Nothing was committed, because the pull request got a push or a new base meanwhile. Ask again once it is reviewed.',
  pullClosed: 'Nothing was committed, because the pull request was closed meanwhile.',
  closedMeanwhile: 'Nothing was committed, because a finding was closed meanwhile. Ask again for the others.',
  refused: (cause: string, number: number): string =>
    `Nothing was committed. ${plainText(clip(cause, 1000))} If the branch is protected, check it out and run \`proofmark fix --pr ${number}\`.`,
};

/** A commit by the job's own token starts fewer workflows than a person's. */
export const otherWorkflows = (isEnterpriseServer: boolean): string =>
  isEnterpriseServer
    ? 'On GitHub Enterprise Server, your other workflows do not run for this commit.'
    : "Your other workflows do not start for this commit by themselves: those on `pull_request` wait for a writer's approval, and those on `push` do not run.";

/** `isSure` is false if the commit could not be looked at. */
export function lostModesText(paths: string[], isSure: boolean): string {
  const names = paths.slice(0, MAX_NAMED_FILES);
  const mend = codeSpan(`git update-index --chmod=+x -- ${names.map(shellWord).join(' ')}`);
  return paths.length > 0
    ? `**The commit ${isSure ? 'has' : 'may have'} lost the executable bit** of ${names.map(codeSpan).join(', ')}. To put it back, run ${mend} and commit.`
    : '';
}

/** `holdReason` says why the pull request's pushes are not reviewed, if they are not. */
export const reviewNotice = (holdReason: string | undefined): string =>
  holdReason
    ? `This commit gets no review for now. ${plainText(holdReason)}`
    : 'The summary shows how the review of this commit ends.';

function testSentence({ test, wasTested }: Fixed, code: (text: string) => string): string {
  if (!test) return wasTested ? 'It has no test of its own.' : 'No test was run for it.';
  const facts = [
    test.added ? 'is added' : 'is not added, as the branch has a file there',
    wasTested ? 'passes with the fix' : 'was not run again, since no test can run here',
  ];
  return `Its test ${code(clip(test.path, 200))} ${facts.join(', and ')}.`;
}

function listOf(items: string[]): string {
  const more = items.length > MAX_LISTED ? [`…and ${items.length - MAX_LISTED} more.`] : [];
  return [...items.slice(0, MAX_LISTED), ...more].map((item) => `- ${item}`).join('\n');
}

const named = ({ id, summary }: { id: string; summary: string }): string => `\`${id}\` ${guardLine(summary, 'bold')}`;

export function committedText(sha: string, fixed: Fixed[], paths: string[], repositoryUrl: string): string {
  const commit = `Committed [\`${shortSha(sha)}\`](${repositoryUrl}/commit/${sha})`;
  if (fixed.length === 0) return `${commit}.`;
  const files =
    paths.length > MAX_NAMED_FILES
      ? count(paths.length, 'file')
      : paths.map((path) => codeSpan(clip(path, 200))).join(', ');
  const items = fixed.map((each) => `${named(each)} · ${testSentence(each, codeSpan)}`);
  return `${commit}, with a fix for ${count(fixed.length, 'finding')}. Read it before you merge. It changes ${files}.\n\n${listOf(items)}`;
}

export function leftOutText({ fixed, leftOut }: FixAccount): string {
  const items = leftOut.map((each) => `${named(each)} · ${plainText(each.reason)}`);
  if (items.length === 0) return '';
  return `${fixed.length > 0 ? 'Left out:' : 'Nothing was committed.'}\n\n${listOf(items)}`;
}

/** What `proofmark fix` did, for a terminal. */
export function fixLines({ fixed, leftOut }: FixAccount, verb: string): string[] {
  return [
    ...fixed.map((each) => `${verb} ${each.id}: ${each.summary}. ${testSentence(each, (text) => text)}`),
    ...leftOut.map(({ id, summary, reason }) => `Left out ${id}: ${summary}. ${reason}`),
  ].map(printable);
}

/** A unified diff for people to read. */
export function diffOfFiles(originals: ReadonlyMap<string, Buffer>, files: ReadonlyMap<string, Buffer>): string[] {
  return [...files].flatMap(([path, content]) => {
    const before = originals.get(path);
    const { hunks } = structuredPatch(path, path, before ? decode(before) : '', decode(content), '', '', {
      context: 3,
    });
    const body = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldLines > 0 ? oldStart : 0},${oldLines} +${newStart},${newLines} @@`,
      ...lines.map((line) => line.replace(/\r$/, '')),
    ]);
    return [`--- ${before ? `a/${path}` : '/dev/null'}`, `+++ b/${path}`, ...body].map(printable);
  });
}

/** What became of the findings that someone asked to have fixed. */
export interface FixAccount {
  fixed: {
    id: string;
    summary: string;
    file: string;
    /** The test that proved it. */
    test: { path: string; added: boolean } | undefined;
    /** That test and the team's own could be run on the result. */
    wasTested: boolean;
  }[];
  leftOut: { id: string; summary: string; reason: string }[];
}
