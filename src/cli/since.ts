import { badValue } from '../config/options.js';

const DAY_MS = 86_400_000;
const DAYS_IN: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 };

/** Reads --since. Git would take any text for a date, so a typing error would silently choose other commits. */
export function parseSince(text: string, now = Date.now()): Date {
  const given = text.trim().toLowerCase();
  const [, amount, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(given) ?? [];
  if (amount) return new Date(Math.max(0, now - Number(amount) * (DAYS_IN[unit] ?? 0) * DAY_MS));
  const date = new Date(given);
  // Date turns 30 February into a day in March.
  if (Number.isNaN(date.getTime()) || date.toISOString().slice(0, 10) !== given)
    throw badValue('since', text, 'a date such as 2025-01-31, or an age such as "6 months ago"');
  return date;
}
