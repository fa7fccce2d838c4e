import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Finding } from '../ledger/finding.js';
import { digest, parseJson } from '../support/text.js';

/** That `proofmark fix` edited files for a finding. */
interface AppliedFix {
  /** The diff in which a review had last seen the finding. */
  diffDigest: string;
  /** The digest of each file before the edit. */
  before: Record<string, string>;
}

const digestOfFile = (content: Buffer | undefined): string => digest(content?.toString('base64'));

/** The fixes that were made in one working tree, as files under its git directory. */
export class AppliedFixes {
  constructor(
    private readonly folder: string,
    private readonly root: string,
  ) {}

  /** A finding stays open until its fix is reviewed. That is no reason to fix it again, unless the edit was undone. */
  async awaitsReview(finding: Finding): Promise<boolean> {
    const text = await readFile(this.pathOf(finding), 'utf8').catch(() => '');
    const { diffDigest, before = {} } = (parseJson(text) ?? {}) as Partial<AppliedFix>;
    const isEdited = async ([path, was]: [string, string]): Promise<boolean> =>
      digestOfFile(await readFile(join(this.root, path)).catch(() => undefined)) !== was;
    return (
      diffDigest === finding.diffDigest && (await Promise.all(Object.entries(before).map(isEdited))).includes(true)
    );
  }

  async record(finding: Finding, originals: ReadonlyMap<string, Buffer | undefined>): Promise<void> {
    const before = Object.fromEntries([...originals].map(([path, content]) => [path, digestOfFile(content)]));
    const applied: AppliedFix = { diffDigest: finding.diffDigest, before };
    await mkdir(dirname(this.pathOf(finding)), { recursive: true });
    await writeFile(this.pathOf(finding), JSON.stringify(applied));
  }

  private pathOf({ id }: Finding): string {
    return join(this.folder, 'fixes', `${digest(this.root, id)}.json`);
  }
}
