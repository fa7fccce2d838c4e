import type { McpServer } from '../engine/engine.js';
import { loadMcpServers } from '../config/mcp-config.js';
import { loadRules, type Rules } from '../config/rules.js';
import { tryParsing } from '../config/settings.js';
import { type Change, readDiff } from '../repo/diff.js';
import { digest } from '../support/text.js';
import { grammarOf } from '../syntax/language.js';
import { parserFor } from '../syntax/parse.js';
import { changeDigest } from './coverage.js';
import type { Job } from './job.js';
import { changesOnlyOutputs, withCellDiffs } from './notebook.js';
import { chooseScope, type Scope } from './scope.js';
import { atLeast } from '../findings/severity.js';
import { loadSources, type Sources } from './sources.js';

export interface Collected {
  changes: Change[];
  scope: Scope;
  rules: Rules;
  /** The MCP servers that the team has configured. */
  servers: Record<string, McpServer>;
  /** The digest of the whole diff. */
  diffDigest: string;
  sourcesOf: (findings: { file: string; evidence?: { file: string }[] }[]) => Promise<Sources>;
}

/** Reads what a review needs from git: the diff, and from the trusted commit all that configures it. */
export async function collect(job: Job): Promise<Collected> {
  const { host, options, settings, repository } = job;
  const [base, head, trusted] = [repository.at(job.base), repository.at(job.head), repository.at(job.trusted)];
  const [everyChange, servers] = await Promise.all([
    readDiff(repository.git, job.base, job.head).then((diff) => withCellDiffs(diff, base, head)),
    loadMcpServers(options, trusted, host),
    head.entries(),
  ]);
  // New outputs neither keep a finding in the diff nor fix one.
  const changes = everyChange.filter((change) => !changesOnlyOutputs(change));
  // A grammar loads while git is waited for. If that fails, its first use says so.
  parserFor(changes.find(({ path }) => grammarOf(path))?.path ?? '').catch(() => undefined);
  await warnOfSettings(changes, job);
  const scope = await chooseScope(everyChange, job);
  const rules = await loadRules(
    trusted,
    settings,
    options.instructions,
    scope.included.map(({ path }) => path),
    host.log,
  );
  return {
    changes,
    scope,
    rules,
    servers,
    diffDigest: digest(changes.map(changeDigest)),
    sourcesOf: (findings) =>
      loadSources(
        changes,
        base,
        head,
        findings.flatMap(({ file, evidence = [] }) => [file, ...evidence.map((step) => step.file)]),
      ),
  };
}

async function warnOfSettings(
  changes: Change[],
  { settings, options: { failOn }, repository, head, host }: Job,
): Promise<void> {
  const { path, minSeverity } = settings;
  if (failOn !== 'none' && !atLeast(failOn, minSeverity))
    host.log.warn(`min-severity is ${minSeverity}, so ${failOn} findings are dropped and cannot meet fail-on.`);
  // Once it is merged, a broken file fails every review, that of its own fix included.
  const edited = changes.some((change) => change.path === path)
    ? (await repository.at(head).read([path])).get(path)
    : undefined;
  const problem = edited && (await tryParsing(edited, path)).problem;
  if (problem) host.log.warn(`This change breaks the settings. ${problem}`);
}
