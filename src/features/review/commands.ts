import {
  type Decided,
  type DecisionKind,
  NO_ARGUMENTS,
  type ReviewKind,
  type UserComment,
} from '../../pull/commands/command.js';

const everyStep = (): boolean => true;

export const reviewCommand: ReviewKind = {
  name: 'review',
  help: { usage: 'review', effect: 'Reviews what is not yet reviewed. `review full` reviews every file again.' },
  type: 'review',
  isFull: false,
  concerns: everyStep,
  parse: () => NO_ARGUMENTS,
};

export const fullReviewCommand: ReviewKind = {
  name: 'review',
  type: 'review',
  isFull: true,
  concerns: everyStep,
  parse: ({ rest }) => (/^full[.!]?(?: |$)/i.test(rest) ? NO_ARGUMENTS : undefined),
};

export const pauseCommand: DecisionKind = {
  name: 'pause',
  help: { usage: 'pause', effect: 'Stops reviewing pushes and answering replies here.' },
  type: 'decision',
  concerns: everyStep,
  parse: () => NO_ARGUMENTS,
  decide: ({ comment }) => pausedBy(comment.author, comment),
};

export const resumeCommand: DecisionKind = {
  name: 'resume',
  help: { usage: 'resume', effect: 'Starts again, and reviews what was missed.' },
  type: 'decision',
  resumesReview: true,
  concerns: everyStep,
  parse: () => NO_ARGUMENTS,
  decide: ({ comment }) => pausedBy(null, comment),
};

const pausedBy = (by: string | null, { createdAt }: UserComment): Decided => ({
  events: [{ kind: 'paused', at: Date.parse(createdAt) || 0, by }],
});
