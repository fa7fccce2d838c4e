import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** The working folders of a killed job that are still there after its watchdog has had time to remove them. */
export async function leftovers(box) {
  const folders = () => readdirSync(box.path('temp')).filter((name) => name.startsWith('proofmark-work'));
  for (let tries = 0; tries < 100 && folders().length > 0; tries++) await sleep(100);
  return folders();
}
