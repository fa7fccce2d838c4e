// Generated from schemas/ by `npm run generate`. Do not edit.
import type { ValidateFunction } from 'ajv';
export const validateFindings: ValidateFunction<import('./findings.js').Findings>;
export const validateState: ValidateFunction<import('./state.js').State>;
export const validateVerdicts: ValidateFunction<import('./verdicts.js').Verdicts>;
