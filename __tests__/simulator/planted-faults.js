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
    'findings/judgements.ts',
    'return quoteIsThere;',
    'return false;',
  ],
  "a slower run's blocker never reaches the newest commit's status": [
    'workflows/pull/sync.ts',
    'await statusUpdate(state, step, newest, shown)',
    'attempt && !isOwn ? [] : await statusUpdate(state, step, newest, shown)',
  ],
  'unresolving waits for a review': [
    'workflows/pull/decisions.ts',
    'if (!thread.resolved) {',
    'if (!thread.resolved) { if (this.snapshot.pull.labels.length > 0) return;',
  ],
  'a look-up that fails means no access': [
    'workflows/pull/state.ts',
    'writers.set(login, await forge.canWrite(login));',
    'writers.set(login, await forge.canWrite(login).catch(() => false));',
  ],
  'the model is not asked about a finding in doubt': ['workflows/review/plan.ts', 'inDoubt.length === 0', 'true'],
  'a question is not leased': [
    'workflows/pull/orders.ts',
    'if (orders.length === 0) return [state, []];',
    'return [state, orders];',
  ],
};
