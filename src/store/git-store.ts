import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { EMPTY_LEDGER, type Ledger } from '../ledger/ledger.js';
import { merge } from '../ledger/merge.js';
import { messageOf, Problem } from '../support/errors.js';
import type { Log } from '../support/host.js';
import { decode, digest } from '../support/text.js';
import { fromFormat2 } from './format-2.js';
import { fromFormat3, toFormat3 } from './format-3.js';

/** Each has a ledger of its own, because a finding that is not in the reviewed diff counts as fixed. */
export const LEDGER_KINDS = ['branch', 'branch-and-uncommitted', 'uncommitted', 'staged'] as const;

/** Where the terminal keeps a ledger between runs. */
export interface Store {
  load(): Promise<Ledger>;
  save(ledger: Ledger): Promise<void>;
}

/** One ledger of one branch, as a file under the git directory. */
export class GitStore implements Store {
  private readonly path: string;
  private warned = false;

  constructor(
    folder: string,
    { branch, kind }: { branch: string; kind: (typeof LEDGER_KINDS)[number] },
    private readonly log: Log,
  ) {
    // A branch's name may be too long for a file, or differ from another only in letter case.
    this.path = join(folder, 'ledgers', `${digest(branch)}-${kind}.json`);
  }

  /** A file that cannot be read counts as empty, with one warning. */
  async load(): Promise<Ledger> {
    if (!existsSync(this.path)) return EMPTY_LEDGER;
    try {
      const stored: unknown = JSON.parse(decode(await readFile(this.path)));
      const ledger = fromFormat3(stored) ?? fromFormat2(stored);
      if (!ledger) throw new Problem('It is damaged, or comes from another version of Proofmark.');
      return ledger;
    } catch (error) {
      if (!this.warned)
        this.log.warn(`${this.path} cannot be read, so its findings and dismissals are left out. ${messageOf(error)}`);
      this.warned = true;
      return EMPTY_LEDGER;
    }
  }

  async save(ledger: Ledger): Promise<void> {
    const stored = await this.load();
    const merged = merge(ledger, stored);
    // A review drops old rejections, and merging would bring them back.
    const findings = [...merged.findings].filter(([id, { state }]) => state !== 'rejected' || ledger.findings.has(id));
    const draft = `${this.path}.${randomUUID()}`;
    try {
      await mkdir(dirname(this.path), { recursive: true });
      await writeFile(draft, JSON.stringify(toFormat3({ ...merged, findings: new Map(findings) })));
      // A rename replaces the file in one step, so no reader sees half of it.
      await rename(draft, this.path);
    } catch (error) {
      await rm(draft).catch(() => undefined);
      throw new Problem(
        `Nothing was saved. Make ${dirname(this.path)} a folder that you can write to. ${messageOf(error)}`,
      );
    }
  }
}
