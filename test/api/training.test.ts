import { expect, test } from 'vitest';
import { loadSpaces } from '../../eval/run/load.ts';
import { connect } from '../../src/client/client.ts';
import { FEATURES } from '../../src/recall/features/features.ts';
import { trainRanking } from '../../train/ranking.ts';
import { reportOf } from '../../train/report.ts';
import { spaceNameOf, withOwnSuites } from '../../train/suites.ts';
import { startReverie, wipe } from '../support/reverie.ts';

const SUITES = withOwnSuites([])
  .filter(({ name }) => ['everyday', 'people'].includes(name))
  .map(({ name, spaces }) => ({ name, spaces: spaces.slice(0, 2) }));

async function trained(reranker) {
  const { url, engine, drain, stop } = await startReverie();
  const spaces = SUITES.flatMap((suite) => suite.spaces);
  const requestIn = (space) => connect({ url, space: spaceNameOf(space) });
  await loadSpaces(
    spaces.map((space) => ({ ...space, request: requestIn(space) })),
    drain,
    () => {},
  );
  return trainRanking({ ...engine, ...(reranker && { reranker }) }, SUITES, () => {}).finally(stop);
}

test('the same suites give the same weights in another database, and a signal that is missing stops the run', async () => {
  const reranker = { score: async (_, texts) => texts.map(({ length }) => length) };
  const first = await trained(reranker);
  expect(Object.keys(first.fitted.ranker)).toEqual(Object.keys(FEATURES));
  expect(reportOf(first, {}).join('\n')).toMatch(/\| people +\| \d+ +\| [01]\.\d{3} /);
  await expect(trained()).rejects.toThrow(/A signal didn't run in everyday. RERANK was left out/);
  await wipe();
  expect((await trained(reranker)).fitted).toEqual(first.fitted);
});
