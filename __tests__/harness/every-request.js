import { percentBug } from './sample.js';

const opened = (wrapper, body) =>
  wrapper((box) => {
    box.open();
    box.finds([percentBug(), percentBug({ line: 4, quote: 'let sum = 0;', summary: 'Only for the summary' })]);
    return body(box);
  })();

export function expectOneWholeReview(box, run) {
  expect(run).toMatchObject({ code: 0, outputs: { status: 'findings', 'findings-count': '2' } });
  expect(box.github.reviews).toHaveLength(1);
  expect(box.github.threads).toHaveLength(1);
  expect(box.github.comments).toHaveLength(1);
  expect(box.summary.body).toContain('Only for the summary');
}

/**
 * For each request of a first review, has `disturb(box, isChosen)` run that review in a fresh box, with a fault at the
 * chosen request. The next run must leave one whole review.
 */
export async function atEveryRequest(wrapper, disturb) {
  let lines;
  await opened(wrapper, async (box) => (lines = (await box.run()).requests.map(({ line }) => line)));
  for (const [index, line] of lines.entries()) {
    await opened(wrapper, async (box) => {
      await disturb(box, (request) => request === box.github.requests[index]);
      expect(box.github.requests.length).toBeGreaterThan(index);
      expectOneWholeReview(box, await box.run());
    }).catch((error) => {
      throw new Error(`At request ${index + 1}, ${line}`, { cause: error });
    });
  }
}
