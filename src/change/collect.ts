import { loadMcpServers } from '../config/mcp-config.js';
import { loadRules, type Rules } from '../config/rules.js';
import { settingsOnceMerged, versionsOf } from '../config/changed-settings.js';
import { BrokenSettings, settingsPaths, skillFile } from '../config/settings.js';
import type { ToolSources } from '../engine/models.js';
import { type Finding, quotedFiles } from '../findings/finding.js';
import type { Change } from '../repo/diff.js';
import type { Entry } from '../repo/snapshot.js';
import { digest } from '../support/text.js';
import { grammarOf } from '../syntax/language.js';
import { parserFor } from '../syntax/parse.js';
import { changeDigests } from './coverage.js';
import type { Assignment } from './assignment.js';
import { changesOnlyOutputs, withCellDiffs } from './notebook.js';
import { readChange } from './read-change.js';
import { chooseScope, type Scope } from './scope.js';
import { type Selection, selectionOf } from './selection.js';
import { atLeast } from '../findings/severity.js';
import { loadSources, type Sources } from './sources.js';

/** An assignment, with what git holds for it. */
export interface Collected extends Assignment {
  changes: Change[];
  headFiles: ReadonlyMap<string, Entry>;
  scope: Scope;
  selection: Selection;
  rules: Rules;
  tools: ToolSources;
  /** The digest of a file's change, whatever its line numbers. Empty for a file that is not changed. */
  digestOf: (path: string) => string;
  /** The digest of all changes in scope. */
  diffDigest: string;
  /** How the change would break the settings once it is merged. */
  settingsError: string | undefined;
  sourcesOf: (paths: string[]) => Promise<Sources>;
  /** It quotes or cites a file that has come under never-send since, so no model may see it. */
  isPrivate: (finding: Finding) => boolean;
}

/** Reads what a review needs from git: the diff, and from the trusted commit all that configures it. */
export async function collect(assignment: Assignment): Promise<Collected> {
  const { host, options, settings, repository } = assignment;
  const [base, head, trusted] = [
    repository.at(assignment.base),
    repository.at(assignment.head),
    repository.at(assignment.trusted),
  ];
  const [everyChange, servers, headFiles] = await Promise.all([
    readChange(assignment).then((diff) => withCellDiffs(diff, base, head)),
    loadMcpServers(options, trusted, host),
    head.entries(),
  ]);
  // New outputs neither keep a finding in the diff nor fix one.
  const changes = everyChange.filter((change) => !changesOnlyOutputs(change));
  // A grammar loads while git is waited for. If that fails, its first use says so.
  parserFor(changes.find(({ path }) => grammarOf(path))?.path ?? '').catch(() => undefined);
  const settingsError = await checkSettings(changes, assignment);
  const scope = await chooseScope(everyChange, assignment);
  const inScope = scope.included.map(({ path }) => path);
  const [rules, digests] = await Promise.all([
    loadRules(trusted, settings, options.instructions, inScope, host.log),
    changeDigests(changes, scope.included, base),
  ]);
  const digestOf = (path: string): string => digests.get(path) ?? '';
  return {
    ...assignment,
    ...{ changes, headFiles, scope, rules, settingsError, digestOf },
    selection: selectionOf(assignment.paths, everyChange),
    tools: { head, base, changes: everyChange, servers },
    diffDigest: digest(inScope.map(digestOf)),
    sourcesOf: (paths) => loadSources(changes, base, head, paths),
    isPrivate: (finding) => quotedFiles(finding).some(head.withholds),
  };
}

/** Warns of doubtful settings, and returns an error if the change breaks them. Once merged, that would fail other reviews. */
async function checkSettings(changes: Change[], assignment: Assignment): Promise<string | undefined> {
  const { settings, options, repository, host } = assignment;
  const { failOn, configPath } = options;
  if (failOn !== 'none' && !atLeast(failOn, settings.minSeverity))
    host.log.warn(
      `min-severity is ${settings.minSeverity}, so ${failOn} findings are dropped and cannot meet fail-on.`,
    );
  const named = [...settingsPaths(configPath), ...settings.skills.map(skillFile)];
  const watched = [
    ...named,
    ...(await Promise.all(named.map((path) => repository.at(assignment.trusted).resolve(path)))),
  ];
  const touched = changes.some(({ path, oldPath }) => watched.includes(path) || watched.includes(oldPath));
  const merged = touched ? await settingsOnceMerged(configPath, versionsOf(assignment)) : undefined;
  const broken = merged instanceof BrokenSettings;
  for (const warning of (broken ? settings : (merged ?? settings)).warnings) host.log.warn(warning);
  return broken ? `This change breaks the settings. ${merged.fault}` : undefined;
}
