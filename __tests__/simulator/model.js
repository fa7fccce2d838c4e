// A model that is truthful about what it is shown, and sometimes slips.
import { IDENTITIES } from '../harness/github-page.js';
import { findings, fixes, replies, scriptedModel } from '../harness/scripted-model.js';
import { offerOf } from './bench.js';
import { BUGS, cite, CLASSIFIED, filesOf, GUARD } from './shop.js';

const NO_CREDIT = { status: 400, message: 'Your credit balance is too low.' };
const KINDS_OF_TEST = ['right', 'right', 'right', 'always passes', 'always fails', 'none'];
const KINDS_OF_FIX = ['right', 'right', 'right', 'right', 'wrong', 'wrong', 'unfit', 'forbidden', 'none'];
const REFUSED_EDITS = {
  unfit: { file: 'src/cart.lua', old: 'local limit_', new: 'local bound_' },
  forbidden: { file: '.github/proofmark.yml', old: 'no-review', new: 'any' },
};

/** The findings that a request lists, as `[id, summary]`. */
const listedIn = (text) =>
  [...text.matchAll(/^(pm-[0-9a-f]{12}) .*?:\d+: (.+?)(?: \||$)/gm)].map(([, id, summary]) => [id, summary]);

/** The model of one run. `run.at` is the version that it is looking at, and `run.proven` the ids with a stored proof. */
export function modelFor(world, run) {
  const versionNow = () => world.commits.get(run.at.head).version;
  const anyOf = (kinds) => kinds[Math.floor(world.random() * kinds.length)];
  const bugIn = (call) => Object.keys(BUGS).find((each) => call.prompt.includes(each));
  const slips = () => world.happens('slips');
  const inTurn =
    (answer, pause = run.pause) =>
    async (call) => {
      await pause();
      if (run.isDead) return NO_CREDIT;
      const isSecret = run.knowsList || versionNow().vault === 'listed';
      if (isSecret && call.text.includes(CLASSIFIED)) world.broken.push('A listed file reached the model');
      return !run.hasCredit || world.happens('outages') ? NO_CREDIT : answer(call, versionNow());
    };

  function wordOn([id, summary], version) {
    const bug = BUGS[summary];
    // This slip is played at every chance, since few sequences get as far as a stored test that still fails.
    // A fork's review runs no test, so there the model's word counts.
    if (world.mishaps.includes('slips') && !world.page.pull.fork && run.proven.has(id) && bug.isIn(version)) {
      world.struck.add('slips');
      world.wronglyCalledFixed.add(summary);
      return [{ id, status: 'fixed' }];
    }
    if (slips()) {
      // Without a test, no rule can catch a wrong "fixed" after a change to the finding's own file, so only others are played.
      const contents = world.contentsSinceClaim(summary);
      const evidence = [cite(version, 'src/api.lua', 'local limit_0 = 0')].filter(
        () => !world.everChanged('src/api.lua'),
      );
      return contents.size === 1 && contents.has(filesOf(version)[bug.file(version)])
        ? [{ id, status: 'fixed', evidence }]
        : [];
    }
    return [bug.isIn(version) ? { id, status: 'open' } : { id, status: 'fixed', evidence: bug.fix(version) }];
  }

  /** A run of an event that is out of date, and a fix whose commit starts its own run, have nothing to pay for. */
  function checkNotPaidBefore() {
    const { head, baseBranch } = run.at;
    const { firstRead, comment } = run;
    const isLate = !comment && head !== firstRead.head && head !== run.read.head;
    if (isLate && firstRead.finished.has(`${head} ${baseBranch}`) && !world.struck.has('overwrites'))
      world.broken.push('The review of an old commit was paid for twice');
    const isOwnCommit = world.fixCommits.some((made) => made.commit === head && made.comment === comment);
    const hasOwnRun = world.page.identity === IDENTITIES.app && !world.finished.has(`${head} ${baseBranch}`);
    if (isOwnCommit && hasOwnRun) world.broken.push('The review of a fix was paid for twice');
  }

  function review(call, version) {
    const diff = call.prompt.slice(call.prompt.indexOf('## The diff to review'));
    checkNotPaidBefore();
    const shown = world.editsOf(run.at).filter(({ path }) => diff.includes(`### ${path} (`));
    for (const { key } of shown) world.reviewed.add(key);
    const listed = listedIn(call.text);
    const claims = Object.entries(BUGS).flatMap(([summary, bug]) => {
      const known = listed.find((entry) => entry[1] === summary)?.[0] ?? null;
      // It overlooks the guard once, which gives a person something to argue with.
      const seesIt = known ? bug.isIn(version) : bug.looksWrong(version);
      if (!seesIt || !world.brings(summary, run.at) || !shown.some(({ path }) => path === bug.file(version)) || slips())
        return [];
      world.claimed(summary, version);
      const { file, line, quote, side = 'new' } = bug.place(version);
      return [
        {
          file,
          line,
          quote,
          side,
          summary,
          severity: 'major',
          category: 'bug',
          detail: 'It is wrong.',
          same_as: known,
        },
      ];
    });
    return findings(claims, { earlier: listed.flatMap((entry) => wordOn(entry, version)) });
  }

  function reply(call, version) {
    world.answered.push(/Question \d+/.exec(call.prompt.slice(call.prompt.indexOf('## The message')))[0]);
    const isAboutPercent = /## The finding, which[^]*A percentage/.test(call.prompt);
    const concedes = isAboutPercent && (version.guard || slips());
    return replies('I looked.', {
      stands: !concedes,
      evidence: concedes ? [cite(version, 'src/cart.lua', GUARD)] : [],
    });
  }

  function prove(call, version) {
    const [summary, kind] = [bugIn(call), anyOf(KINDS_OF_TEST)];
    const provesIt = kind === 'right' && BUGS[summary].isIn(version);
    if (run.proven.has(call.ids[0]) && !provesIt) world.retriedInVain.add(summary);
    return offerOf(kind, summary, version, world.commits.size);
  }

  function fix(call, version) {
    const seen = world.seenBy.get(run.comment.id);
    if (seen.head !== run.at.head || seen.baseBranch !== run.at.baseBranch || !seen.ids.includes(call.ids[0]))
      world.broken.push('A fix took a version or a finding that its writer had not seen');
    run.sawClosed = world.page.pull.state !== 'OPEN';
    world.answered.push(`Fix ${run.comment.id} ${call.ids[0]}`);
    const [bug, kind] = [BUGS[bugIn(call)], anyOf(KINDS_OF_FIX)];
    if (kind === 'none' || !bug.looksWrong(version)) return fixes([], 'I see nothing to change.');
    const edits = bug.edits(version);
    // The right edit must not go in without the refused one.
    return fixes(edits[kind] ? [edits[kind]] : [edits.right, REFUSED_EDITS[kind]]);
  }

  // A run asks for its tests or fixes side by side, and may wait at only one place.
  let proofPause, fixPause;
  const model = scriptedModel();
  return Object.assign(model, {
    review: inTurn(review),
    reply: inTurn(reply),
    verify: inTurn(model.verify),
    prove: inTurn(prove, () => (proofPause ??= run.pause())),
    fix: inTurn(fix, () => (fixPause ??= run.pause())),
  });
}
