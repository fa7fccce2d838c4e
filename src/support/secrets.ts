const TOKEN_SHAPES =
  /\b(?:sk-(?:ant|proj)-[\w-]{16,}|ghs_\d+_[\w.-]{20,}[\w-]|gh[pousr]_\w{20,}|github_pat_\w{20,}|A[KS]IA[A-Z0-9]{16})/g;
// A shorter value would blank out ordinary words.
const SHORTEST_SECRET = 8;

/** The run's credentials, and the one way to take them out of text that leaves the process. */
export class Secrets {
  private values: string[] = [];

  add(...values: string[]): void {
    const forms = values
      .filter((value) => value.length >= SHORTEST_SECRET)
      .flatMap((value) => [value, Buffer.from(value).toString('base64').replace(/=+$/, '')]);
    this.values = [...this.values, ...forms].sort((a, b) => b.length - a.length);
  }

  redact(text: string): string {
    return this.values
      .reduce((rest, value) => rest.replaceAll(value, '[secret]'), text)
      .replace(TOKEN_SHAPES, '[secret]');
  }

  /** Redacts every string inside a JSON value. */
  redactAll<Value>(value: Value): Value {
    return JSON.parse(JSON.stringify(value), (_, item: unknown) =>
      typeof item === 'string' ? this.redact(item) : item,
    ) as Value;
  }
}
