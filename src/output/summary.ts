import type { Report, ReportedFile, ReportedFinding, Status } from '../generated/report.js';
import { NEVER_SEND } from '../ledger/ledger.js';
import { DEFAULT_NAME } from '../settings/options.js';
import { groupBy, takeWithin } from '../support/lists.js';
import { clip, count, dollars, shortSha } from '../support/text.js';
import { failuresMarkdown } from './failures.js';
import { BADGES, fileLink, fileUrl, folded, foldedEvidence, permalink, placeLink, placeText } from './finding.js';
import { codeSpan, guardBlocks, guardLine, plainText, PROOF_SIGN } from './guard.js';
import { fileCounts, headline, spend, testCounts, triageFacts } from './headline.js';
import { overrideOf } from './override.js';
import { proofLine } from './proof.js';
import { blockingFindings, clearedBlockers, openFindings } from './report.js';

export interface SummaryStyle {
  repositoryUrl: string;
  /** The step's name, if it is not the default. */
  name: string | undefined;
  maxChars: number;
  /** Where to find what did not fit. */
  overflow: string;
}

export function summaryStyle({
  repositoryUrl,
  runUrl,
  name,
}: Record<'repositoryUrl' | 'runUrl' | 'name', string>): Omit<SummaryStyle, 'maxChars'> {
  return {
    repositoryUrl,
    name: name === DEFAULT_NAME ? undefined : name,
    overflow: `[the job's summary](${runUrl})`,
  };
}

const ICONS: Record<Status, string> = { clean: '✅', findings: '💬', incomplete: '⚠️', failed: '❌', skipped: '⏭️' };
const FILES_PER_REASON = 30;
// Room for a section's heading and its note on what was left out.
const SECTION_CHARS = 400;

/** The summary of a run. Within `maxChars`, room goes first to open findings, then to what was not reviewed. */
export function summaryMarkdown(report: Report, style: SummaryStyle): string {
  const { repositoryUrl } = style;
  const top = heading(report, style);
  const bottom = footer(report);
  let room = style.maxChars - top.length - bottom.length - triageLine(report).length - 10 * SECTION_CHARS;
  const fit = (items: string[], separator: string, share = 1): string => {
    const shown = takeWithin(items, room * share, (item) => item.length + separator.length);
    room -= shown.join(separator).length;
    const left = items.length - shown.length;
    return [shown.join(separator), left > 0 ? `…and ${left} more in ${style.overflow}.` : '']
      .filter(Boolean)
      .join('\n\n');
  };
  const inState = (...states: ReportedFinding['state'][]): ReportedFinding[] =>
    report.findings.filter(({ state, cleared_blocker }) => states.includes(state) && !cleared_blocker);

  const open = openFindings(report);
  const linked = open.map((finding) => openLine(finding, linkTo(finding, repositoryUrl)));
  const fitsLinked = linked.join('\n').length < room * 0.9;
  const openList = fit(fitsLinked ? linked : open.map((finding) => openLine(finding, placeText(finding))), '\n', 0.95);
  const cleared = fit(
    clearedBlockers(report).map((finding) =>
      closedLine(finding, `${BADGES[finding.severity]} · ${linkTo(finding, repositoryUrl)}`),
    ),
    '\n',
    0.5,
  );
  const unreviewed = fit(fileLines(report.files, 'unreviewed'), '\n');
  const withheld = report.files.filter(({ reason }) => reason === NEVER_SEND);
  const toRead = fit(withheld.length > 0 ? [someOf(withheld.map(({ path }) => path))] : [], '');
  // If not all fit, the newest matter most: people have already had the chance to read the others.
  const uncommented = open
    .filter(({ placement, detail }) => placement !== 'inline' && detail)
    .sort((a, b) => Number(b.recent) - Number(a.recent));
  const explained = fit(
    uncommented.map((finding) => explanation(finding, repositoryUrl)),
    '\n\n',
    0.9,
  );
  const walkthrough = fit(walkthroughItems(report, repositoryUrl), '\n', 0.5);
  const closed = inState('fixed', 'dismissed');
  const closedList = fit(
    closed.map((finding) => closedLine(finding, linkTo(finding, repositoryUrl))),
    '\n',
  );
  const rejected = inState('rejected');
  const rejectedList = fit(
    rejected.map((finding) => closedLine(finding, placeText(finding))),
    '\n',
  );
  const notes = fit(
    [
      guardBlocks(report.summary, repositoryUrl),
      ...ruleLines(report),
      ...fileLines(
        report.files.filter(({ reason }) => reason !== NEVER_SEND),
        'skipped',
      ),
    ].filter(Boolean),
    '\n\n',
  );

  return [
    top,
    openList,
    nextStep(report),
    cleared && `**Blocking findings that were cleared without a fix**\n\n${cleared}`,
    toRead &&
      `**A person must read these changes.** The files are under \`never-send\`, so no model has seen them: ${toRead}`,
    triageLine(report),
    failuresMarkdown(report.failures, repositoryUrl),
    unreviewed && `**Not reviewed**\n\n${unreviewed}`,
    folded(`Details of ${count(uncommented.length, 'finding')} without an inline comment`, explained),
    walkthrough && `**Walkthrough**\n\n${walkthrough}`,
    folded(`${closed.length} fixed or dismissed`, closedList),
    folded(`${count(rejected.length, 'finding')} rejected by Proofmark's checks`, rejectedList),
    folded(`About this review${report.edited_rules.length > 0 ? ': this PR edits the rules' : ''}`, notes),
    bottom,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function heading(report: Report, { name, repositoryUrl }: SummaryStyle): string {
  const recent = (state: ReportedFinding['state'], label: string): string[] => {
    const amount = report.findings.filter((finding) => finding.recent && finding.state === state).length;
    return amount > 0 ? [`${amount} ${label}`] : [];
  };
  const sha = report.head_sha;
  const facts = [
    ...(sha ? [`Commit [\`${shortSha(sha)}\`](${repositoryUrl}/commit/${sha})`] : []),
    ...recent('open', 'new'),
    ...recent('fixed', 'fixed'),
    ...testCounts(report),
    ...fileCounts(report),
  ];
  const causes = report.errors.slice(0, 5).map((error) => plainText(clip(error, 1000)));
  return [
    `### ${iconOf(report)} Proofmark${name ? ` (${plainText(name)})` : ''}: ${headline(report)}`,
    facts.join(' · '),
    plainText(
      report.reason ??
        (report.paused_by
          ? `Reviews of further pushes were paused by ${report.paused_by}. Comment /proofmark resume.`
          : ''),
    ),
    overrideOf(report, repositoryUrl),
    ...report.test_notes.slice(0, 5).map((note) => `${PROOF_SIGN} ${plainText(note)}`),
    causes.length > 0 ? `> ${causes.join('\n>\n> ')}` : '',
  ]
    .filter(Boolean)
    .join('\n\n');
}

function iconOf(report: Report): string {
  if (blockingFindings(report).length > 0) return '⛔';
  if (report.overridden_by) return '⚠️';
  if (report.status === 'clean' && report.failures.length > 0) return '🔎';
  if (report.under_review) return '⏳';
  return report.status === 'clean' && clearedBlockers(report).length > 0 ? '➖' : ICONS[report.status];
}

function nextStep(report: Report): string {
  if (openFindings(report).length === 0) return '';
  const isBlocked = blockingFindings(report).length > 0;
  const stakes = isBlocked ? 'The check fails while a blocking finding is open.' : 'No finding blocks the merge.';
  const who = whoDismisses(report.author_may_dismiss || !isBlocked);
  return `${stakes} Push a fix, or comment \`/proofmark fix\`. To disagree, reply in a finding's thread. To accept a risk, ${who} can comment \`/proofmark dismiss ID REASON\`.`;
}

function triageLine({ triage }: Report): string {
  if (!triage) return '';
  const issue = triage.issue === null ? [] : [`issue #${triage.issue}`];
  return [
    `**Triage:** ${triageFacts(triage).join(' · ')}`,
    ...issue,
    ...triage.labels.map(codeSpan),
    guardLine(triage.summary),
  ]
    .filter(Boolean)
    .join(' · ');
}

function ruleLines({ rules, edited_rules: edited, omitted_rules: omitted }: Report): string[] {
  return [
    ...(rules.length > 0 ? [`- Rules used: ${someOf(rules)}`] : []),
    ...(omitted.length > 0 ? [`- Rules left out: ${someOf(omitted)}`] : []),
    ...(edited.length > 0
      ? [`- This PR edits ${someOf(edited)}. The review used the rules and settings of the base branch.`]
      : []),
  ];
}

function someOf(paths: string[]): string {
  const names = paths.slice(0, FILES_PER_REASON).map((path) => codeSpan(clip(path, 120)));
  return `${names.join(', ')}${paths.length > names.length ? ` and ${paths.length - names.length} more` : ''}`;
}

function footer(report: Report): string {
  if (report.head_sha === null) return '';
  const total = report.pr_cost_usd === null ? '' : ` · this PR so far ${dollars(report.pr_cost_usd)}`;
  return `<sub>This run ${spend(report)}${total} · For the commands, comment \`/proofmark help\`</sub>`;
}

function linkTo(finding: ReportedFinding, repositoryUrl: string): string {
  return placeLink(finding, finding.url ?? permalink(finding, repositoryUrl));
}

function openLine({ severity, summary, id, blocking, recent, proof }: ReportedFinding, place: string): string {
  const tested = proof && proof.outcome !== 'untested' ? `, ${proof.outcome}` : '';
  const tags = [...(recent ? ['new'] : []), `\`${id}\``];
  return `- ${BADGES[severity]}${blocking ? ', blocking' : ''}${tested} · ${guardLine(summary, 'bold')} · ${place} <sub>${tags.join(' · ')}</sub>`;
}

function closedLine({ summary, reason, id }: ReportedFinding, place: string): string {
  return `- ${place} · ${guardLine(summary)}${reason ? ` · ${guardLine(reason)}` : ''} <sub>\`${id}\`</sub>`;
}

function explanation(finding: ReportedFinding, repositoryUrl: string): string {
  return [
    `${placeText(finding)} · ${guardLine(finding.summary, 'bold')}`,
    proofLine(finding),
    guardBlocks(finding.detail, repositoryUrl),
    foldedEvidence(finding, repositoryUrl),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function fileLines(files: ReportedFile[], state: ReportedFile['state']): string[] {
  const byReason = groupBy(
    files.filter((file) => file.state === state),
    ({ reason }) => reason ?? '',
  );
  return [...byReason].map(([reason, group]) => {
    return `- ${state === 'skipped' ? 'Skipped ' : ''}${someOf(group.map(({ path }) => path))}: ${plainText(clip(reason, 200))}`;
  });
}

const FILES_PER_STEP = 6;

/** The steps of the walkthrough as list items. Files that no step tells of come last, so that none is missed. */
function walkthroughItems({ walkthrough, files, head_sha, base_sha }: Report, repositoryUrl: string): string[] {
  if (walkthrough.length === 0) return [];
  const told = new Set(walkthrough.flatMap((step) => step.files));
  const rest = files.filter(({ path, state }) => state !== 'skipped' && !told.has(path)).map(({ path }) => path);
  const link = (path: string): string => {
    const commit = (files.find((file) => file.path === path)?.deleted ? base_sha : head_sha) ?? '';
    return fileLink(path, codeSpan(clip(path, 120)), fileUrl({ commit, path }, repositoryUrl));
  };
  return [...walkthrough, ...(rest.length > 0 ? [{ note: 'Also changed:', files: rest }] : [])].map((step, index) => {
    const more = step.files.length > FILES_PER_STEP ? ` and ${step.files.length - FILES_PER_STEP} more` : '';
    return `${index + 1}. ${guardLine(step.note)} ${step.files.slice(0, FILES_PER_STEP).map(link).join(', ')}${more}`;
  });
}

/** Who can accept a finding's risk. An author who would be refused is not told to try. */
export const whoDismisses = (authorMay: boolean): string =>
  authorMay ? 'someone with write access' : 'someone with write access other than the author';
