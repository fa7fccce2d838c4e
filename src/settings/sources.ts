import { KEYS, keysUnder, lockedNames, valueAt } from './keys.js';
import type { TeamSettings } from './settings.js';

/** One setting as a review would use it. */
export interface Sourced {
  key: string;
  value: unknown;
  /** `repository` and the shared repository's name, as far as they set it. The first has the last word. */
  sources: string[];
  isLocked: boolean;
}

// `written` holds only the repository's own of these, since a review keeps the shared ones apart.
const KEPT_APART = ['rules', 'skills'];

export function sourcedSettings({ written, layers }: TeamSettings): Sourced[] {
  const { name = '', shared = {}, own = written } = layers ?? {};
  const locked = lockedNames(shared).flatMap(keysUnder);
  return [...KEYS].map(([key, schema]) => {
    const types = [schema.type].flat();
    const [isList, isMap] = [types.includes('array'), types.includes('object')];
    const ours = valueAt(key === 'extends' ? written : own, key);
    const theirs = key === 'extends' ? undefined : valueAt(shared, key);
    const counts = theirs !== undefined && (ours === undefined || isList || isMap);
    const joined = KEPT_APART.includes(key) ? [theirs ?? [], ours ?? []].flat() : valueAt(written, key);
    return {
      key,
      value: isList ? [joined ?? []].flat() : (joined ?? schema.default ?? (isMap ? {} : null)),
      sources: [...(ours === undefined ? [] : ['repository']), ...(counts ? [name] : [])],
      isLocked: locked.includes(key) && key !== 'never-send',
    };
  });
}
