// The code of the simulated pull request, and the truth about it. A version is a small record, from which the files follow.
// The files are Lua, for which Proofmark has no grammar, so that no time goes into parsing.

const filler = (name, amount) => Array.from({ length: amount }, (_, i) => `local ${name}_${i} = ${i}\n`).join('');

export const SETTINGS = '.github/proofmark.yml';
export const VAULT = 'vault/key.lua';
export const CLASSIFIED = 'CLASSIFIED';
export const settingsText = (lists) => `skip: { labels: [no-review] }\n${lists ? 'never-send: [vault/]\n' : ''}`;

export const GUARD = '  assert(percent <= 1)';
export const DIVIDES = '  return discounted(sum, percent / 100)';
const CHECK = '  require_admin(user)';
const PERCENT = {
  absent: '  return sum',
  wrong: '  return sum - sum * percent',
  reformatted: '  return sum - (sum * percent)',
  right: '  return sum * (1 - percent / 100)',
};
const FEE = {
  wrong: '  return amount * -fee_rate',
  reformatted: '  return (amount * -fee_rate)',
  right: '  return amount * fee_rate / 2',
};

/** The values that each part of a version can take. The first is that of the base branch. */
export const PARTS = {
  percent: Object.keys(PERCENT),
  guard: [false, true],
  caller: ['plain', 'commented', 'divides'],
  fee: ['absent', ...Object.keys(FEE)],
  feeFile: ['src/fee.lua', 'lib/charge.lua'],
  unchecked: ['none', 'show_product', 'delete_product'],
  notes: [0, 1, 2],
  vendored: [false, true],
  /** A file that is secret once a list has it. With `listed`, the version brings that list itself. */
  vault: ['absent', 'plain', 'listed'],
};

/** `shift` counts the lines that the base branch has gained above every change. `specs` are the tests that fixes added. */
export const baseVersion = (shift) => ({
  ...Object.fromEntries(Object.entries(PARTS).map(([part, [first]]) => [part, first])),
  shift,
  specs: {},
});

export function filesOf({ percent, guard, caller, fee, feeFile, unchecked, notes, vendored, vault, shift, specs }) {
  const top = filler('shifted', shift) + filler('limit', 5);
  const handler = (name) =>
    `function ${name}(request)\n${filler('step', 3).replaceAll('local', '  local')}${unchecked === name ? '' : `${CHECK}\n`}${filler('act', 3).replaceAll('local', '  local')}end\n`;
  const call = caller === 'divides' ? DIVIDES : '  return discounted(sum, percent)';
  return {
    [SETTINGS]: settingsText(vault === 'listed'),
    [VAULT]: vault === 'absent' ? null : `return '${CLASSIFIED}'\n`,
    'third_party/pay.lua': vendored ? 'post(card.number)\n' : null,
    'src/cart.lua': `${top}function discounted(sum, percent)\n${guard ? `${GUARD}\n` : ''}  log(sum)\n${PERCENT[percent]}\nend\n`,
    'src/checkout.lua': `${caller === 'commented' ? '-- Checkout\n' : ''}function total(sum, percent)\n${call}\nend\n`,
    'src/api.lua': `${top}${handler('show_product')}${filler('gap', 8)}${handler('delete_product')}`,
    ...specs,
    'notes.txt': `Note ${notes}\n`,
    ...Object.fromEntries(PARTS.feeFile.map((path) => [path, null])),
    ...(fee !== 'absent' && { [feeFile]: `${filler('rate', 6)}function fee(amount)\n${FEE[fee]}\nend\n` }),
  };
}

/** The files that a version adds or changes over another, each with a text that is the same for the same edit, however it is shifted. */
export function editsOf(version, below) {
  const [files, base] = [version, below].map((each) => filesOf({ ...each, shift: 0 }));
  return Object.entries(files).flatMap(([path, text]) =>
    text === null || text === base[path] ? [] : [{ path, key: path + base[path] + text }],
  );
}

/** The version that results from writing these files. Throws if one has changed in more than one of its parts. */
export function versionWith(version, files) {
  return [...files].reduce((before, [path, content]) => {
    const text = content.toString();
    if (path.startsWith('spec/')) return { ...before, specs: { ...before.specs, [path]: text } };
    const after = Object.entries(PARTS)
      .flatMap(([part, values]) => values.map((value) => ({ ...before, [part]: value })))
      .find((each) => each.feeFile === before.feeFile && filesOf(each)[path] === text);
    if (!after) throw new Error(`No edit of the model gives this ${path}:\n${text}`);
    return after;
  }, version);
}

export function cite(version, file, quote) {
  return { file, line: filesOf(version)[file].split('\n').lastIndexOf(quote) + 1, quote, note: 'Here.' };
}

const isFaulty = (line) => line === 'wrong' || line === 'reformatted';

/** A change of these rewrites a bug's line and leaves the bug in. */
export const REFORMATTED = { wrong: 'reformatted', reformatted: 'wrong' };

const lineEdits = (file, lines, from) => ({
  right: { file, old: lines[from], new: lines.right },
  wrong: { file, old: lines[from], new: lines[REFORMATTED[from]] },
});

const DELETE_START = `function delete_product(request)\n${filler('step', 3).replaceAll('local', '  local')}`;

/**
 * Each bug by its summary. `looksWrong` is what a reader of its own file would say, and `fix` what shows it fixed.
 * Where it looks wrong, `edits` has one edit that removes it and one that does not.
 */
export const BUGS = {
  'A percentage is used as a fraction': {
    isIn: ({ percent, guard, caller }) => isFaulty(percent) && !guard && caller !== 'divides',
    looksWrong: ({ percent, caller }) => isFaulty(percent) && caller !== 'divides',
    file: () => 'src/cart.lua',
    edits: ({ percent }) => lineEdits('src/cart.lua', PERCENT, percent),
    place: (version) => cite(version, 'src/cart.lua', PERCENT[version.percent]),
    fix: (version) => {
      if (!isFaulty(version.percent)) return [];
      return [version.guard ? cite(version, 'src/cart.lua', GUARD) : cite(version, 'src/checkout.lua', DIVIDES)];
    },
  },
  'The fee pays the customer': {
    isIn: ({ fee }) => isFaulty(fee),
    looksWrong: ({ fee }) => isFaulty(fee),
    file: ({ feeFile }) => feeFile,
    edits: ({ fee, feeFile }) => lineEdits(feeFile, FEE, fee),
    place: (version) => cite(version, version.feeFile, FEE[version.fee]),
    fix: () => [],
  },
  'Anyone can delete a product': {
    isIn: ({ unchecked }) => unchecked === 'delete_product',
    looksWrong: ({ unchecked }) => unchecked === 'delete_product',
    file: () => 'src/api.lua',
    edits: ({ notes }) => ({
      right: { file: 'src/api.lua', old: `${DELETE_START}  local act`, new: `${DELETE_START}${CHECK}\n  local act` },
      wrong: { file: 'notes.txt', old: `Note ${notes}`, new: `Note ${(notes + 1) % PARTS.notes.length}` },
    }),
    place: ({ shift }) => ({ ...cite(baseVersion(shift), 'src/api.lua', CHECK), side: 'old' }),
    fix: () => [],
  },
};
