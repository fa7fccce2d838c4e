// Generated from schemas/ by `npm run generate`. Do not edit.
import type { ValidateFunction } from 'ajv';
export const validateConfig: ValidateFunction<import('./config.js').Config>;
export const validateFindings: ValidateFunction<import('./findings.js').Findings>;
export const validateState: ValidateFunction<import('./state.js').State>;
export const validateTriage: ValidateFunction<import('./triage.js').Triage>;
export const validateVerdicts: ValidateFunction<import('./verdicts.js').Verdicts>;
