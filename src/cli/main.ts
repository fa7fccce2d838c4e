import { proofmark } from './program.js';
import { REAL_PARTS } from './real-parts.js';
import { Terminal } from './terminal.js';

export const main = (): Promise<void> => Terminal.run(proofmark, REAL_PARTS);
