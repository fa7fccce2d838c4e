/** Why GitHub would refuse this review comment, judged from git's own diff and nothing of Proofmark's. */
export function refusalOf(comment, origin, base, head) {
  const { path, line, side = 'RIGHT', start_line: start, start_side: startSide, body, ...unknown } = comment;
  if (Object.keys(unknown).length > 0) return 'Field is not defined on DraftPullRequestReviewComment';
  if (body.length > 65_536) return 'Body is too long (maximum is 65536 characters)';
  const fields = origin.fact('diff', '-M', '--name-status', '-z', base, head).split('\0');
  const files = [];
  while (fields.length > 1) files.push(fields.splice(0, fields[0].startsWith('R') ? 3 : 2).slice(1));
  const names = files.find((file) => file.at(-1) === path);
  if (!names) return 'Path could not be resolved';

  const hunks = { LEFT: new Map(), RIGHT: new Map() };
  let hunk, left, right;
  for (const text of origin.fact('--literal-pathspecs', 'diff', '-M', base, head, '--', ...names).split('\n')) {
    const header = /^@@ -(\d+)\S* \+(\d+)/.exec(text);
    if (header) [hunk, left, right] = [text, Number(header[1]), Number(header[2])];
    else if (!hunk) continue;
    else if (text[0] === '-') hunks.LEFT.set(left++, hunk);
    else if (text[0] === '+' || text[0] === ' ') {
      hunks.RIGHT.set(right++, hunk);
      if (text[0] === ' ') left++;
    }
  }
  if (!hunks[side].has(line)) return 'Line could not be resolved';
  if (start === undefined) return undefined;
  if (start >= line) return 'Pull request review thread start line must precede the end line.';
  if (hunks[startSide]?.get(start) === hunks[side].get(line)) return undefined;
  return 'Pull request review thread start line must be part of the same hunk as the line.';
}
