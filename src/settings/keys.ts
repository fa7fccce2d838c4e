import type { SettingsFile } from '../generated/config.js';
import { validateSettingsFile } from '../generated/validators.cjs';

/** The keywords that config.schema.json uses. */
export interface Schema {
  type?: string | string[];
  enum?: string[];
  /** For a text with a pattern, the form that it must have. */
  examples?: string[];
  pattern?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  items?: Schema;
}

export const SETTINGS_SCHEMA = validateSettingsFile.schema as Schema;

/** Every setting by its name. That of one in a group has a dot, as in `dismissals.by-author`. */
export const KEYS = new Map(
  Object.entries(SETTINGS_SCHEMA.properties ?? {}).flatMap(([name, schema]): [string, Schema][] =>
    schema.properties
      ? Object.entries(schema.properties).map(([key, each]) => [`${name}.${key}`, each])
      : [[name, schema]],
  ),
);

/** The settings that a key or a group names. */
export const keysUnder = (name: string): string[] =>
  [...KEYS.keys()].filter((key) => key === name || key.startsWith(`${name}.`));

export const lockedNames = ({ locked = [] }: SettingsFile): string[] =>
  [locked].flat().flatMap((text) => text.toLowerCase().match(/[^\s,]+/g) ?? []);

export function valueAt(file: SettingsFile, key: string): unknown {
  return key.split('.').reduce<unknown>((group, name) => (group as Record<string, unknown> | undefined)?.[name], file);
}

export function withoutKeys(file: SettingsFile, keys: string[]): SettingsFile {
  const kept = (group: object, prefix: string): object =>
    Object.fromEntries(
      Object.entries(group)
        .filter(([name]) => !keys.includes(prefix + name))
        .map(([name, value]) => [name, KEYS.has(prefix + name) ? value : kept(value as object, `${name}.`)]),
    );
  return kept(file, '');
}
