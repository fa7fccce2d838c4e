export const NOT_BY_AUTHOR =
  "This repository does not let a pull request's author clear a blocking finding (`dismissals.by-author`).";

/** Why a decision on a finding was not carried out. They hold no text but Proofmark's own. */
export const REFUSALS = {
  unknownId: (id: string): string => `This pull request has no finding \`${id}\`. Copy the id from the summary.`,
  wrongState: (id: string, state: string, verb: string): string =>
    `\`${id}\` is ${state}, so there is nothing to ${verb}.`,
  'by-author': (id: string): string =>
    `\`${id}\` stays open. ${NOT_BY_AUTHOR} Push a fix, or ask someone else with write access to dismiss it.`,
  'need-reason': (id: string): string =>
    `\`${id}\` stays open. This repository asks for a reason (\`dismissals.need-reason\`). Comment \`/proofmark dismiss ${id} REASON\`.`,
};
