import { readFileSync } from 'node:fs';
import { loadMcpServers } from '../config/mcp-config.js';
import { NO_USAGE } from '../engine/engine.js';
import { asData, sections } from '../engine/prompt-text.js';
import type { ReportedFile } from '../generated/report.js';
import type { Finding, State } from '../generated/state.js';
import { validateFindings } from '../generated/validators.cjs';
import { readDiff } from '../repo/diff.js';
import { SUBMODULE_MODE } from '../repo/snapshot.js';
import { clip, digest } from '../support/text.js';
import { anchorIn, rangeOf } from './anchor.js';
import { diffText } from './diff-text.js';
import type { Job } from './job.js';
import { locate } from './locate.js';
import { openEngine } from './open-engine.js';
import type { Review } from './report.js';
import { worstFirst } from './severity.js';
import { loadSources } from './sources.js';

const BRIEF = readFileSync(new URL('./prompts/review.md', import.meta.url), 'utf8');
const MAX_COMMENTS = 20;

export async function review(job: Job): Promise<Review> {
  const { host, options, repository, base, head } = job;
  const servers = await loadMcpServers(options, repository.at(job.trusted), host);
  const changes = await readDiff(repository.git, base, head);
  const skipReasons = changes.map(
    (change) => change.opaque ?? (change.mode === SUBMODULE_MODE ? 'submodule' : undefined),
  );
  const inScope = changes.filter((_, index) => !skipReasons[index]);
  const files = (unreviewed?: string): ReportedFile[] =>
    changes.map(({ path }, index) => {
      const reason = skipReasons[index] ?? unreviewed;
      return reason
        ? { path, state: skipReasons[index] ? 'skipped' : 'unreviewed', reason }
        : { path, state: 'reviewed' };
    });
  const state: State = { head, spent_usd: 0, summary: '', reviewed: [], last_complete: null, findings: [] };
  const nothing = {
    base,
    head,
    options,
    changes: new Map(changes.map((change) => [change.path, change])),
    usage: NO_USAGE,
    errors: [],
    failed: false,
    state,
  };
  if (inScope.length === 0) return { ...nothing, files: files() };

  const question = {
    label: 'Review',
    system: sections(
      ['', BRIEF],
      ["The team's rules", options.instructions],
      ['The change', asData(`${job.title}\n\n${clip(job.description, 6000)}`)],
    ),
    prompt: sections(['The diff to review', asData(inScope.map((change) => diffText(change)).join('\n\n'))]),
    validate: validateFindings,
    useTools: true,
  };
  const engine = await openEngine(options, job.access, host, { head: repository.at(head), servers });
  if (options.dryRun) {
    host.log.block('Command', engine.describe(question, options.maxBudgetUsd));
    host.log.block('Prompt', `${question.system}\n\n${question.prompt}`);
    return { ...nothing, files: files('dry run') };
  }
  const { answer, stop, usage } = await engine.ask(question, options.maxBudgetUsd);

  const claims = answer?.findings ?? [];
  const sources = await loadSources(
    changes,
    repository.at(base),
    repository.at(head),
    claims.map(({ file }) => file),
  );
  let room = MAX_COMMENTS;
  const findings = claims
    .map((claim) => locate(claim, sources, host.secrets))
    .sort(worstFirst)
    .map((found, index): Finding => {
      const inline =
        found.state === 'open' && anchorIn(sources.changes.get(found.file), found.side, rangeOf(found)) && room-- > 0;
      return {
        ...found,
        id: `pm-${digest(head, found.code, index).slice(0, 12)}`,
        since: head,
        seen: '',
        causes: [],
        placement: inline ? 'pending' : 'summary',
      };
    });
  return {
    ...nothing,
    files: files(answer ? undefined : stop?.message),
    usage,
    errors: stop ? [stop.kind === 'budget' ? `${stop.message} Raise max-budget-usd.` : stop.message] : [],
    failed: !answer && (stop?.kind === 'error' || stop?.kind === 'setup'),
    state: { ...state, spent_usd: usage.usd, summary: host.secrets.redact(clip(answer?.summary ?? '', 600)), findings },
  };
}
