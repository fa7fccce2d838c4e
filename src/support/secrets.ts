const TOKEN_SHAPES =
  /\b(?:sk-(?:ant|proj)-[\w-]{16,}|ghs_\d+_[\w.-]{20,}[\w-]|gh[pousr]_\w{20,}|github_pat_\w{20,}|A[KS]IA[A-Z0-9]{16})/g;
// A shorter value would blank out ordinary words.
const SHORTEST_SECRET = 8;
export const REDACTED = '[secret]';
const LOCATORS = new Set(['id', 'file', 'path', 'commit', 'head_sha', 'base_sha', 'url']);

/** The run's credentials, and the one way to take them out of text. The exits do that: the forge, the log, the report and the model. */
export class Secrets {
  private patterns: RegExp[] = [];

  add(...values: string[]): void {
    const forms = values
      .filter((value) => value.length >= SHORTEST_SECRET)
      .flatMap((value) => [value, Buffer.from(value).toString('base64').replace(/=+$/, '')]);
    // Markdown may have put a backslash before any punctuation in it.
    const added = forms.map(
      (form) =>
        new RegExp(
          form.replace(/[^A-Za-z0-9]/g, (mark) => `\\\\?\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`),
          'g',
        ),
    );
    this.patterns = [...this.patterns, ...added].sort((a, b) => b.source.length - a.source.length);
  }

  redact(text: string): string {
    return this.redactCredentials(text).replace(TOKEN_SHAPES, REDACTED);
  }

  /** Leaves what only looks like a token, since a reviewer must see a key that was committed. */
  redactCredentials(text: string): string {
    return this.patterns.reduce((rest, pattern) => rest.replace(pattern, REDACTED), text);
  }

  /** Redacts the prose in a JSON value. What locates things comes from git and GitHub, and must stay as it is. */
  redactAll<Value>(value: Value, keptKeys: string[] = []): Value {
    return JSON.parse(JSON.stringify(value), (key, item: unknown) =>
      typeof item === 'string' && !LOCATORS.has(key) && !keptKeys.includes(key) ? this.redact(item) : item,
    ) as Value;
  }
}
