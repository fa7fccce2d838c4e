import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Report } from '../generated/report.js';
import { fileCounts, headline, spend } from '../output/headline.js';
import { blockingFindings, jobErrors, openFindings } from '../output/report.js';
import { sarifOf } from '../output/sarif.js';
import { summaryMarkdown, summaryStyle } from '../output/summary.js';
import type { Secrets } from '../support/secrets.js';
import { asJson } from '../support/text.js';
import { inert } from './log.js';
import type { Runner } from './runner.js';

// A runner drops a summary over 1 MiB, and a character can take three bytes.
const MAX_JOB_SUMMARY_CHARS = 340_000;
// A runner shows no more of one level for a step.
const MAX_ANNOTATIONS = 10;

/** Gives the report to the workflow: files, outputs, the job summary, the log and the exit code. */
export async function deliver(unredacted: Report, runner: Runner, name: string, secrets: Secrets): Promise<void> {
  const report = secrets.redactAll(unredacted);
  const folder = await mkdtemp(join(runner.temp, 'proofmark-'));
  const [reportPath, sarifPath] = [join(folder, 'report.json'), join(folder, 'findings.sarif')];
  await writeFile(sarifPath, sarifOf(report, name));
  await writeFile(reportPath, asJson(report));
  const outputs = {
    status: report.status,
    'findings-count': openFindings(report).length,
    'blocking-count': blockingFindings(report).length,
    'cost-usd': report.cost_usd ?? '',
    'report-path': reportPath,
    'sarif-path': sarifPath,
    triage: report.triage ?? '',
  };
  for (const [key, value] of Object.entries(outputs)) core.setOutput(key, value);

  if (runner.env.GITHUB_STEP_SUMMARY) {
    const style = {
      ...summaryStyle({ ...runner, name }),
      maxChars: MAX_JOB_SUMMARY_CHARS,
      overflow: 'the file at `report-path`',
    };
    await core.summary.addRaw(secrets.redact(summaryMarkdown(report, style)), true).write();
  }
  annotate(report, secrets);
  conclude(report, secrets);
}

/** Annotations need no permission, so they stand in for the comments that could not be posted. */
function annotate(report: Report, secrets: Secrets): void {
  const unposted = openFindings(report).filter(({ placement }) => placement === 'pending');
  for (const { file, line, end_line, side, severity, summary, detail } of unposted.slice(0, MAX_ANNOTATIONS)) {
    const lines = side === 'new' ? { startLine: line, endLine: end_line ?? line } : {};
    const message = `${summary}\n${detail}`
      .split('\n')
      .map((text) => inert(text, secrets))
      .join('\n');
    core.warning(message, { title: `Proofmark: ${severity}`, file: inert(file, secrets), ...lines });
  }
}

function conclude(report: Report, secrets: Secrets): void {
  const facts = [...fileCounts(report), spend(report), `${process.uptime().toFixed(1)} s`].join(', ');
  core.info(inert(`Proofmark: ${headline(report)} (${facts}). ${report.reason ?? ''}`.trim(), secrets));
  for (const error of jobErrors(report)) core.setFailed(inert(error, secrets));
}
