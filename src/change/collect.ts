import type { McpServer } from '../engine/engine.js';
import { loadMcpServers } from '../config/mcp-config.js';
import { loadRules, type Rules } from '../config/rules.js';
import { settingsOnceMerged, versionsOf } from '../config/changed-settings.js';
import { BrokenSettings, settingsPaths, skillFile } from '../config/settings.js';
import { type Change, readDiff } from '../repo/diff.js';
import { digest } from '../support/text.js';
import { grammarOf } from '../syntax/language.js';
import { parserFor } from '../syntax/parse.js';
import { changeDigest } from './coverage.js';
import type { Job } from './job.js';
import { changesOnlyOutputs, withCellDiffs } from './notebook.js';
import { chooseScope, type Scope } from './scope.js';
import { type Selection, selectionOf } from './selection.js';
import { atLeast } from '../findings/severity.js';
import { loadSources, type Sources } from './sources.js';

export interface Collected {
  changes: Change[];
  scope: Scope;
  selection: Selection;
  rules: Rules;
  /** The MCP servers that the team has configured. */
  servers: Record<string, McpServer>;
  /** The digest of the whole diff. */
  diffDigest: string;
  /** How the change would break the settings once it is merged. */
  settingsError: string | undefined;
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
  const settingsError = await checkSettings(changes, job);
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
    selection: selectionOf(job.paths, everyChange),
    rules,
    servers,
    settingsError,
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

/** Warns of doubtful settings, and returns an error if the change breaks them. Once merged, that would fail other reviews. */
async function checkSettings(changes: Change[], job: Job): Promise<string | undefined> {
  const { settings, options, repository, host } = job;
  const { failOn, configPath } = options;
  if (failOn !== 'none' && !atLeast(failOn, settings.minSeverity))
    host.log.warn(
      `min-severity is ${settings.minSeverity}, so ${failOn} findings are dropped and cannot meet fail-on.`,
    );
  const named = [...settingsPaths(configPath), ...settings.skills.map(skillFile)];
  const watched = [...named, ...(await Promise.all(named.map((path) => repository.at(job.trusted).resolve(path))))];
  const touched = changes.some(({ path, oldPath }) => watched.includes(path) || watched.includes(oldPath));
  const merged = touched ? await settingsOnceMerged(configPath, versionsOf(job)) : undefined;
  const broken = merged instanceof BrokenSettings;
  for (const warning of (broken ? settings : (merged ?? settings)).warnings) host.log.warn(warning);
  return broken ? `This change breaks the settings. ${merged.fault}` : undefined;
}
