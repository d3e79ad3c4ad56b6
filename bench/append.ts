import { connect } from '../src/client/client.ts';
import { RememberDocument } from '../src/client/generated.ts';
import { Corpus } from './corpus.ts';
import { type Figure, race, ratio } from './measure.ts';

/** Acknowledging one turn, through the API, with the job worker off. */
export async function benchAppend(url: string): Promise<Figure[]> {
  const corpus = new Corpus();
  const request = connect({ url, space: 'append' });
  let turnsMade = 0;
  const append = (key: string, count: number): Promise<unknown> => {
    const turns = Array.from({ length: count }, () => ({ key: `t${turnsMade++}`, text: corpus.statement() }));
    return request(RememberDocument, { documents: [{ key, turns }] });
  };
  await append('long', 10_000);
  await append('short', 1);
  const ms = await race(200, { long: () => append('long', 1), short: () => append('short', 1) });
  return [ratio('Append a turn after 10,000 / after a few', ms.long, ms.short, 1.2)];
}
