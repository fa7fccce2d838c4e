import { splitIds } from '../commands/ids.js';
import { squeeze } from '../support/text.js';
import { misuse } from './command.js';

/** The ids of a command that takes nothing else. */
export function onlyIds(positionals: string[]): string[] {
  const { ids, rest } = splitIds(squeeze(positionals.join(' ')));
  if (rest) throw misuse(`${rest.split(' ', 1).join('')} is not a finding's id. Nothing was done`);
  return ids;
}
