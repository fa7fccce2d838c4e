import type { ErrorObject } from 'ajv';
import { type Document, isMap, isNode, isScalar, LineCounter, parseAllDocuments } from 'yaml';
import type { SettingsFile } from '../generated/config.js';
import { validateSettingsFile } from '../generated/validators.cjs';
import { messageOf, Problem } from '../support/errors.js';
import { clip } from '../support/text.js';
import { KEYS, keysUnder, lockedNames, type Schema, SETTINGS_SCHEMA } from './keys.js';
import { backslashAdvice, hasBackslash, patternsIn } from './path-matcher.js';
import { faultsOfSuite } from './test-options.js';

interface Fault {
  keys: string[];
  problem: string;
}

const MAX_CHARS = 256_000;
const MAX_ERRORS = 5;

export function parseSettingsFile(saved: string, path: string): SettingsFile {
  // Text that is copied from a web page has no-break spaces, which YAML does not count as spaces.
  const text = saved.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  if (text.length > MAX_CHARS)
    throw new Problem(`${path} is over the limit of 256 kB. Move long instructions to rule files.`);
  if (/[\0\ufffd]/.test(text)) throw new Problem(`${path} is not UTF-8 text. Save it as UTF-8.`);
  const lineCounter = new LineCounter();
  // A stray --- starts a document with nothing in it.
  const [document, second] = parseAllDocuments(text, { lineCounter, prettyErrors: false, merge: true }).filter(
    ({ contents, errors }) => errors.length > 0 || !(isScalar(contents) && contents.value === null),
  );
  if (!document) return {};
  const at = (offset: number): string => `${path}, line ${lineCounter.linePos(offset).line}`;
  const [syntax] = [...document.errors, ...document.warnings];
  const invalid = (place: string, cause: string): Problem =>
    new Problem(
      `${place}: this is not valid YAML (${cause}). Indent with spaces, and quote a value that starts with *, ! or @.`,
    );
  if (syntax?.code === 'BAD_DQ_ESCAPE')
    throw new Problem(
      `${at(syntax.pos[0])}: a backslash in double quotes is not valid YAML here. Separate folders with /, or use single quotes.`,
    );
  if (syntax?.code === 'DUPLICATE_KEY')
    throw new Problem(`${at(syntax.pos[0])}: this key is given twice. Join the two.`);
  if (syntax) throw invalid(at(syntax.pos[0]), syntax.message);
  if (second)
    throw new Problem(
      `${at(second.range[0])}: the settings are split in two here. Remove the --- or ... line between them.`,
    );

  let written: unknown;
  try {
    written = document.toJS() ?? {};
  } catch (error) {
    // An unquoted glob such as *.snap reads as an alias that was never defined.
    const alias = /: (\S+)$/.exec(messageOf(error))?.[1] ?? '';
    throw invalid(at(Math.max(0, text.indexOf(`*${alias}`))), messageOf(error));
  }
  const config = asMeant(written, SETTINGS_SCHEMA);
  const isValid = validateSettingsFile(config);
  const faults = isValid ? silentFailures(config) : (validateSettingsFile.errors ?? []).map(explain);
  if (isValid && faults.length === 0) return config;
  const errors = faults.slice(0, MAX_ERRORS).map(({ keys, problem }) => `${at(offsetOf(document, keys))}: ${problem}.`);
  throw new Problem(errors.join(' '));
}

/** A lock, a never-send pattern or a suite that cannot work would do nothing, and nobody would notice. */
function silentFailures(config: SettingsFile): Fault[] {
  const locks = lockedNames(config).filter((name) => keysUnder(name).length === 0);
  const patterns = patternsIn(config['never-send']).filter(hasBackslash);
  return [
    ...locks.map((name) => ({
      keys: ['locked'],
      problem: `locked names ${clip(name, 60)}, which is no key or group. The keys are ${[...KEYS.keys()].join(', ')}`,
    })),
    ...(config.tests ?? []).flatMap((suite, index) =>
      faultsOfSuite(suite).map(([key, problem]) => ({
        keys: ['tests', String(index), key],
        problem: `tests[${index}].${key} ${problem}`,
      })),
    ),
    ...patterns.map((pattern) => ({
      keys: ['never-send'],
      problem: `the never-send pattern ${backslashAdvice(pattern)}`,
    })),
  ];
}

/** Reads a value as the schema wants it where there is no doubt: quoted numbers, letter case, keys left empty. */
function asMeant(value: unknown, schema: Schema | undefined): unknown {
  if (!schema || value === null) return value;
  if (Array.isArray(value)) return value.filter((item) => item !== null).map((item) => asMeant(item, schema.items));
  if (typeof value === 'object') {
    const known = new Map(Object.entries(schema.properties ?? {}));
    const entries = Object.entries(value).filter(([key, item]) => item !== null || !known.has(key));
    return Object.fromEntries(entries.map(([key, item]) => [key, asMeant(item, known.get(key))]));
  }
  if (typeof value === 'number' && [schema.type].flat().includes('string')) return String(value);
  if (typeof value !== 'string') return value;
  const word = value.trim().toLowerCase();
  if (schema.enum?.includes(word)) return word;
  if (schema.type === 'boolean' && /^(true|yes|on|false|no|off)$/.test(word)) return /^(true|yes|on)$/.test(word);
  return (schema.type === 'integer' || schema.type === 'number') && /^-?\d+(\.\d+)?$/.test(word) ? Number(word) : value;
}

function explain({ keyword, instancePath, params, parentSchema, data }: ErrorObject): Fault {
  const keys = instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  const schema = (parentSchema ?? {}) as Schema;
  const name = keys.join('.').replace(/\.(\d+)/g, '[$1]') || 'the file';
  if (keyword === 'additionalProperties') {
    const key = String(params.additionalProperty);
    const allowed = Object.keys(schema.properties ?? {}).join(', ');
    return { keys: [...keys, key], problem: `${key} is not a key of ${name}. The keys are ${allowed}` };
  }
  if (keyword === 'required') return { keys, problem: `${name} needs the key ${String(params.missingProperty)}` };
  return { keys, problem: `${name} is ${clip(JSON.stringify(data), 60)}, but it must be ${allowedBy(schema)}` };
}

function allowedBy({ type, enum: choices, examples, minimum = 0, maximum = 0, properties, items }: Schema): string {
  if (choices) return `one of ${choices.join(', ')}`;
  if (examples) return `written as ${examples.join(' or ')}`;
  const words: Record<string, string> = {
    integer: `a whole number from ${minimum} to ${maximum}`,
    number: 'a number above 0',
    boolean: 'true or false',
    array: items?.properties
      ? `a list of entries with ${new Intl.ListFormat('en').format(Object.keys(items.properties))}`
      : 'a list',
    object: `keys with values${properties ? ` (${Object.keys(properties).join(', ')})` : ''}`,
    string: 'a text',
    null: 'empty',
  };
  return [type ?? []]
    .flat()
    .map((each) => words[each])
    .join(' or ');
}

/** Where a key, or an item of a list, is written. */
function offsetOf(document: Document, keys: string[]): number {
  if (keys.length === 0) return document.contents?.range?.[0] ?? 0;
  const parent = document.getIn(keys.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === keys.at(-1))?.key
    : document.getIn(keys, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, keys.slice(0, -1));
}
