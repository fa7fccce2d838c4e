// Faults that the simulator must catch. Each replaces one piece of text in a copy of the source.
export const PLANTED_FAULTS = {
  'the word "fixed" counts with no change': [
    'change/grounds.ts',
    'byFile.size === 0 && hasChanged(finding.file)',
    'byFile.size === 0',
  ],
  'a check that moves to its twin counts as reviewed': [
    'change/coverage.ts',
    'unique(enclosing.slice(oldStart - 1, oldStart - 1 + oldLines))',
    '0',
  ],
  'a withdrawal or a fix outlives the lines that it cited': [
    'change/grounds.ts',
    'lines.every((key) => standing.has(key))',
    'true',
  ],
  'a change that left the pull request never returns': [
    'ledger/judgements.ts',
    'return quoteIsThere;',
    'return false;',
  ],
  'a test that passes at once closes its finding': [
    'ledger/judgements.ts',
    "case 'tested':",
    "case 'tested': if (judgement.proof.outcome === 'not reproduced') return fixed(finding, 'judged', [], visit);",
  ],
  'a test that fails everywhere proves its finding': [
    'features/proof/outcome.ts',
    ": ['always fails', head]",
    ": ['proven', head]",
  ],
  'the word "fixed" counts over a failing test': ['features/proof/retest.ts', 'if (!failure)', 'if (true)'],
  'a fix is committed on top of a push that it has not read': [
    'features/fix/command.ts',
    'if (!sameVersion(workspace.version, now.pull))',
    'if (now.pull.head !== head.sha) return commitPlan({ plan, parent: now.pull.head, refusals }, command, now, job);\nif (false)',
  ],
  'an override is stretched to a later commit': [
    'pull/standing.ts',
    'overrideFor(ledger, review)',
    'Object.values(ledger.overrides)[0]',
  ],
  'an override clears a blocker': ['ledger/verdict.ts', 'gate: blocking > 0 ?', 'gate: blocking > 0 && !override ?'],
  'any writer can override': ['pull/commands/run-commands.ts', 'pulls.canMaintain(', 'pulls.canWrite('],
  'a review of a head counts on any base': ['ledger/versions.ts', 'a.baseBranch === b.baseBranch', 'true'],
  'a command acts on what its job sees': ['pull/commands/seen.ts', 'seen && sameVersion(seen, version)', 'true'],
  'a new vendored folder passes unread': ['change/vendored.ts', 'if (!isOnBase(folder)) return false;', ''],
  "only the base branch's never-send list counts": [
    'workspace/never-send.ts',
    '[trusted, ...sources.otherCommits]',
    '[trusted]',
  ],
  'a question is not leased': [
    'pull/commands/pending.ts',
    'if (due.length === 0) return [state, []];',
    'return [state, due];',
  ],
};
