/** Progress for a person. Any text may come from a PR or a model, so a front makes it inert before printing it. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
  /** Many lines under one title. */
  block(title: string, text: string): void;
}
