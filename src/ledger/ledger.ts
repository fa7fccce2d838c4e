import type { WalkthroughStep } from '../generated/findings.js';
import type { FileCounts, ReportedFile, TriageResult } from '../generated/report.js';
import { sum } from '../support/lists.js';
import type { Finding } from './finding.js';
import type { PullVersion, VersionRecord } from './versions.js';

/** What one run made of one commit. It is enough to write the summary again without the commit. */
export interface Review {
  head: string;
  /** The merge base, and the branch that it was taken from. Null where that is not known. */
  base: string | null;
  baseBranch: string | null;
  /** The digest of the diff and of all that decides how it is reviewed. */
  basis: string;
  /** Every file in scope was reviewed. */
  whole: boolean;
  /** An error left nothing reviewed. */
  failed: boolean;
  errors: string[];
  /** The digests of the changes that were reviewed. */
  digests: string[];
  /** A store may keep only some of the files. The counts are always of all, or null where they are not known. */
  files: ReportedFile[];
  fileCounts: FileCounts | null;
  /** The model's own note. */
  note: string;
  walkthrough: WalkthroughStep[];
  rules: string[];
  editedRules: string[];
  /** The rules that were left out, each with the cause. */
  omittedRules?: string[];
  /** How many tests the model ran by itself, and why a suite could not be used. */
  tests?: { runs: number; faults: string[] };
}

/** A triage, with the top-level folders that the change then had. They are null where they are not known. */
export interface Classification {
  result: TriageResult;
  folders: string[] | null;
}

/** A value of which only the latest counts. */
export interface Latest<Value> {
  value: Value;
  /** The stamp of the visit that set it, or the time of the command. */
  at: number;
  /** How often it has been replaced. */
  revision: number;
}

/** A run's claim on a command that costs money, so that no other run pays for it too. */
export interface Lease {
  run: string;
  /** The time at which the run must have ended. Zero once it has. */
  until: number;
  /** How many runs have tried. */
  tries: number;
  /** A later run took the command up. Otherwise the lease is that of the command's own job. */
  takenUp?: boolean;
}

/** A maintainer's word that one version may pass without its review. */
export interface Override {
  by: string;
  reason: string;
}

/** All that Proofmark knows about one pull request or branch. Only `apply` and `merge` make one from another. */
export interface Ledger {
  findings: ReadonlyMap<string, Finding>;
  review: Latest<Review> | null;
  /** The last diff that was reviewed whole. */
  lastWhole: Latest<{ base: string; head: string }> | null;
  triage: Latest<Classification> | null;
  /** Who paused the reviews. The value is null once they are resumed. */
  pausedBy: Latest<string | null> | null;
  /** By `overrideKey`. */
  overrides: Readonly<Record<string, Override>>;
  /** The latest records of the pull request's versions, oldest first. */
  versions: VersionRecord[];
  /** Someone other than its author who has pushed to the pull request. */
  pushedBy: string | null;
  /** Dollars by run, so that a run's cost counts once however often ledgers are merged. */
  spend: Readonly<Record<string, number>>;
  /** The keys of the commands that were handled without changing a finding, refused ones included. */
  handledKeys: string[];
  /** By the command's key. */
  leases: Readonly<Record<string, Lease>>;
  /** The labels that Proofmark added and the reviewers that it requested. It never does either twice. */
  labelled: string[];
  requested: string[];
}

/** Why a file was skipped that a person must read. */
export const NEVER_SEND = 'never-send';
export const NOT_REVIEWED = 'No review of this change has finished yet.';
export const NOT_REVIEWED_ERROR = `${NOT_REVIEWED} Unless one is under way, comment /proofmark review or run the job again.`;

/** Stands for the review of a version that has had none. */
export function noReviewOf({ head, baseBranch }: PullVersion): Review {
  const nothing = { digests: [], files: [], fileCounts: null, note: '', walkthrough: [], rules: [], editedRules: [] };
  return {
    head,
    base: null,
    baseBranch,
    basis: '',
    whole: false,
    failed: false,
    errors: [NOT_REVIEWED_ERROR],
    ...nothing,
  };
}

export const EMPTY_LEDGER: Ledger = {
  findings: new Map(),
  review: null,
  lastWhole: null,
  triage: null,
  pausedBy: null,
  overrides: {},
  versions: [],
  pushedBy: null,
  spend: {},
  handledKeys: [],
  leases: {},
  labelled: [],
  requested: [],
};

export const findingsOf = ({ findings }: Ledger): Finding[] => [...findings.values()];

export const byId = (findings: Finding[]): Ledger['findings'] =>
  new Map(findings.map((finding) => [finding.id, finding]));

export const spentUsd = ({ spend }: Ledger): number => sum(Object.values(spend), (usd) => usd);
