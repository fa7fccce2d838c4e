/** An expected failure. Its message names the cause and the fix, and needs no stack trace. */
export class Problem extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
