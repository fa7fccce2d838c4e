// What earlier reviews left on GitHub, for stats and learn.
import { byId, EMPTY_LEDGER } from '../../src/ledger/ledger.js';
import { digest } from '../../src/support/text.js';
import { commitAt, newFinding } from './ledger.js';

const ENDINGS = {
  open: null,
  fixed: { cause: 'judged', commit: commitAt(2), grounds: [], quoteWasIntact: false },
  dismissed: { by: 'maintainer', reason: 'invoices keep their rate', thread: null },
  rejected: { cause: 'check', reason: 'Not found.', grounds: [] },
  withdrawn: { cause: 'withdrawn', reason: 'after a reply by author. The caller divides it.', grounds: [] },
};

/** A finding that ended so. Two that end alike in one file have one id. */
export const finding = (end, fields) => ({
  ...newFinding({ quoteDigest: digest(end), ...fields }),
  state: end === 'withdrawn' ? 'rejected' : end,
  ending: ENDINGS[end],
});

export const ledgerOf = (findings, fields) => ({ ...EMPTY_LEDGER, findings: byId(findings), ...fields });

/** What one step stored on one pull request. */
export const stored = (findings, { repository = 'acme/shop', pull, ...fields } = {}) => ({
  repository,
  pull: { number: 1, merged: true, createdAt: '2026-01-15T12:00:00Z', ...pull },
  ledger: ledgerOf(findings, fields),
});

export const NONE_LEFT_OUT = { unreadable: 0, untrusted: 0, unreadable_repositories: [] };
