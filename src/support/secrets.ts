const TOKEN_SHAPES =
  /\b(?:sk-(?:ant|proj)-[\w-]{16,}|ghs_\d+_[\w.-]{20,}[\w-]|gh[pousr]_\w{20,}|github_pat_\w{20,}|A[KS]IA[A-Z0-9]{16})/g;
// A shorter value would blank out ordinary words.
const SHORTEST_SECRET = 8;
export const REDACTED = '[secret]';
const LOCATORS = new Set([
  'id',
  'file',
  'path',
  'commit',
  'url',
  'head',
  'base',
  'head_sha',
  'base_sha',
  'headBranch',
  'baseBranch',
]);

/** The run's credentials, and the one way to take them out of text. The exits do that: the forge, the log, the report and the model. */
export class Secrets {
  private credentials: RegExp[] = [];
  private all: RegExp[] = [];

  add(...values: string[]): void {
    this.credentials = withPatternsFor(values, this.credentials);
    this.addPossible(...values);
  }

  /** For values that may be harmless, such as an address. A model still sees them in the code. */
  addPossible(...values: string[]): void {
    this.all = withPatternsFor(values, this.all);
  }

  redact(text: string): string {
    return without(this.all, text).replace(TOKEN_SHAPES, REDACTED);
  }

  /** Leaves what only looks like a secret, since a reviewer must see a key that was committed. */
  redactCredentials(text: string): string {
    return without(this.credentials, text);
  }

  /** Redacts the prose in a JSON value. What locates things comes from git and GitHub, and must stay as it is. */
  redactAll<Value>(value: Value, keptKeys: string[] = []): Value {
    return JSON.parse(JSON.stringify(value), (key, item: unknown) =>
      typeof item === 'string' && !LOCATORS.has(key) && !keptKeys.includes(key) ? this.redact(item) : item,
    ) as Value;
  }
}

const without = (patterns: RegExp[], text: string): string =>
  patterns.reduce((rest, pattern) => rest.replace(pattern, REDACTED), text);

/** The longest come first, so that no part of a secret is left beside a shorter one. */
function withPatternsFor(values: string[], earlier: RegExp[]): RegExp[] {
  const forms = values
    .filter((value) => value.length >= SHORTEST_SECRET)
    .flatMap((value) => [value, Buffer.from(value).toString('base64').replace(/=+$/, '')]);
  // Markdown may have put a backslash before any punctuation in it.
  const escape = (mark: string): string => `\\\\?\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const added = forms.map((form) => new RegExp(form.replace(/[^A-Za-z0-9]/g, escape), 'g'));
  return [...earlier, ...added].sort((a, b) => b.source.length - a.source.length);
}
