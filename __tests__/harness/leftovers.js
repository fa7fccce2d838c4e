import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { KEY, TOKEN } from './box.js';

/** The working folders of a killed job that are still there after its watchdog has had time to remove them. */
export async function leftovers(box) {
  const folders = () => readdirSync(box.path('temp')).filter((name) => name.startsWith('proofmark-work'));
  for (let tries = 0; tries < 100 && folders().length > 0; tries++) await sleep(100);
  return folders();
}

export const SECRETS = [KEY, TOKEN, btoa(`x-access-token:${TOKEN}`)];

export function secretsOnDisk(box) {
  const files = readdirSync(box.root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => !path.includes('origin.git'));
  return paths.filter((path) => SECRETS.some((secret) => readFileSync(path).includes(secret)));
}
