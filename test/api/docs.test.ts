import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startReverie } from '../support/reverie.ts';

test("the manual's operations run", async () => {
  const { api } = await startReverie();
  const results = [];
  for (const [, operation] of readFileSync('docs/api.md', 'utf8').matchAll(/```graphql\n(.*?)```/gs))
    results.push(await api.request(operation));
  expect(results).toMatchObject([
    { remember: [{ outcome: 'CREATED' }, { outcome: 'CREATED' }] },
    { recall: { hits: [{ memory: { speaker: 'Sefa' } }] } },
    { recall: { hits: [] } },
    { erase: { documents: 1, memories: 1 } },
  ]);
});
