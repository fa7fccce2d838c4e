import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { MIN_COPY_BYTES, type Snapshot } from '../git/snapshot.js';
import { groupBy } from '../support/lists.js';
import { find, isInstalled, LOCKED_FOLDER } from './credentials.js';

interface FileOnDisk {
  path: string;
  size: number;
  isPlain: boolean;
}

/** The never-send files in the workspace, tracked or not, and their uncommitted copies, such as a build leaves. */
export async function withheldOnDisk(workspace: string, head: Snapshot, signal: AbortSignal): Promise<string[]> {
  const [files, committed] = await Promise.all([filesIn(workspace, signal), head.entries()]);
  const listed = files.filter(({ path }) => head.withholds(path));
  const own = listed.filter(({ path }) => !isInstalled(path));
  // Inside an installed package, only what looks like one of the project's own files counts.
  const looks = ({ path, size }: FileOnDisk): string => `${size} ${basename(path)}`;
  const ownLooks = new Set(own.map(looks));
  const others = files.filter(({ path }) => !isInstalled(path) && !head.withholds(path) && !committed.has(path));
  const copies = await copiesAmong(others, own, workspace, signal);
  return [...listed.filter((file) => ownLooks.has(looks(file))), ...copies].map(({ path }) => path);
}

async function filesIn(workspace: string, signal: AbortSignal): Promise<FileOnDisk[]> {
  const skipped = ['(', '-name', '.git', '-o', ...LOCKED_FOLDER, ')', '-prune'];
  const wanted = ['!', '-type', 'd', '(', '-readable', '-printf', '%y', '-o', '-printf', '?', ')'];
  const records = await find(workspace, ['.', ...skipped, '-o', ...wanted, '-printf', '%s/%P\\0'], signal);
  return records.map((record) => ({
    path: record.slice(record.indexOf('/') + 1),
    size: parseInt(record.slice(1)),
    isPlain: record.startsWith('f'),
  }));
}

/** Only files of the same size are read. */
async function copiesAmong(
  files: FileOnDisk[],
  originals: FileOnDisk[],
  workspace: string,
  signal: AbortSignal,
): Promise<FileOnDisk[]> {
  const bySize = (list: FileOnDisk[]): Map<number, FileOnDisk[]> =>
    groupBy(
      list.filter(({ isPlain, size }) => isPlain && size >= MIN_COPY_BYTES),
      ({ size }) => size,
    );
  const hashOf = async ({ path }: FileOnDisk): Promise<string> => {
    const hash = createHash('sha256');
    await pipeline(createReadStream(join(workspace, path)), hash, { signal });
    return hash.digest('hex');
  };
  const [secrets, copies]: [Map<number, FileOnDisk[]>, FileOnDisk[]] = [bySize(originals), []];
  for (const [size, alike] of bySize(files)) {
    const hashes = new Set<string>();
    for (const original of secrets.get(size) ?? []) hashes.add(await hashOf(original));
    for (const file of alike) if (hashes.size > 0 && hashes.has(await hashOf(file))) copies.push(file);
  }
  return copies;
}
