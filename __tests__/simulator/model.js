// A model that is truthful about what it is shown, and sometimes slips.
import { findings, replies, scriptedModel } from '../support/scripted-model.js';
import { offerOf } from './bench.js';
import { BUGS, cite, editsOf, filesOf, GUARD } from './shop.js';

const NO_CREDIT = { status: 400, message: 'Your credit balance is too low.' };
const KINDS_OF_TEST = ['right', 'right', 'right', 'always passes', 'always fails', 'none'];

/** The findings that a request lists, as `[id, summary]`. */
const listedIn = (text) =>
  [...text.matchAll(/^(pm-[0-9a-f]{12}) .*?:\d+: (.+?)(?: \||$)/gm)].map(([, id, summary]) => [id, summary]);

/** The model of one run. `run.head` is the commit that it is looking at, and `run.proven` the ids with a stored proof. */
export function modelFor(world, run) {
  const versionNow = () => world.commits.get(run.head).version;
  const slips = () => world.happens('slips');
  const inTurn =
    (answer, pause = run.pause) =>
    async (call) => {
      await pause();
      return world.happens('outages') ? NO_CREDIT : answer(call, versionNow());
    };

  function wordOn([id, summary], version) {
    const bug = BUGS[summary];
    // This slip is played at every chance, since few sequences get as far as a stored test that still fails.
    if (world.mishaps.includes('slips') && run.proven.has(id) && bug.isIn(version)) {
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

  function review(call, version) {
    const diff = call.prompt.slice(call.prompt.indexOf('## The diff to review'));
    const shown = editsOf(version).filter(({ path }) => diff.includes(`### ${path} (`));
    for (const { key } of shown) world.reviewed.add(key);
    const listed = listedIn(call.text);
    const claims = Object.entries(BUGS).flatMap(([summary, bug]) => {
      const known = listed.find((entry) => entry[1] === summary)?.[0] ?? null;
      // It overlooks the guard once, which gives a person something to argue with.
      const seesIt = known ? bug.isIn(version) : bug.looksWrong(version);
      if (!seesIt || !shown.some(({ path }) => path === bug.file(version)) || slips()) return [];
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
    const summary = Object.keys(BUGS).find((each) => call.prompt.includes(each));
    const kind = KINDS_OF_TEST[Math.floor(world.random() * KINDS_OF_TEST.length)];
    const provesIt = kind === 'right' && BUGS[summary].isIn(version);
    if (run.proven.has(call.ids[0]) && !provesIt) world.retriedInVain.add(summary);
    return offerOf(kind, summary);
  }

  // A run asks for its tests side by side, and may wait at only one place.
  let proofPause;
  const model = scriptedModel();
  return Object.assign(model, {
    review: inTurn(review),
    reply: inTurn(reply),
    verify: inTurn(model.verify),
    prove: inTurn(prove, () => (proofPause ??= run.pause())),
  });
}
