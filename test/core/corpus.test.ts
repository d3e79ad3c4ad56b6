import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileFilter, passes } from '../../src/domain/filter.ts';
import { DAY_MS, LATEST, NEVER } from '../../src/domain/moment.ts';
import { reachOf, saidFit, toldFit } from '../../src/language/dates/fit.ts';
import { Corpus } from '../../src/memory/corpus/corpus.ts';
import { Matches } from '../../src/memory/corpus/matches.ts';

const WORDS = ['ash', 'elm', 'oak', 'yew'];
const EVERYTHING = {
  knownAt: LATEST,
  occurredFrom: -NEVER,
  occurredBefore: NEVER,
  states: ['ACTIVE'],
  roles: ['USER'],
};
const sources = fc
  .array(
    fc.record({
      documentId: fc.constantFrom('a', 'b', 'c'),
      words: fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 20 }),
      place: fc.nat(9),
      role: fc.constantFrom('USER', 'TOOL', undefined),
      occurredAt: fc.nat(5),
      expiredAt: fc.option(fc.integer({ min: 20, max: 25 }), { nil: undefined }),
    }),
    { maxLength: 15 },
  )
  .map((rows) =>
    rows.map(({ words, place, ...row }, at) => ({
      ...row,
      id: `m${at}`,
      kind: 'PASSAGE',
      documentKey: row.documentId,
      position: `a${place}`,
      recordedAt: at,
      text: words.join(' '),
      terms: words.join(' '),
      taggings: [{ tags: [], from: -NEVER, until: NEVER }],
    })),
  );
const filters = fc
  .record({
    knownAt: fc.constantFrom(5, 22, LATEST),
    occurredFrom: fc.nat(3),
    states: fc.subarray(['ACTIVE', 'SUPERSEDED'], { minLength: 1 }),
    notDocumentKeys: fc.subarray(['a']),
  })
  .map((limits) => ({ ...EVERYTHING, ...limits }));

function corpusOf(some) {
  const corpus = new Corpus();
  for (const source of some) corpus.set(source);
  return corpus;
}

/** All that ranking can learn from a view. */
function readingOf(view) {
  const matches = new Matches(
    view,
    WORDS.map((term) => ({ term, weight: 1 })),
  );
  const rows = view.entries.map((entry) => [
    entry.id,
    [matches.score(entry), matches.coverage(entry), view.beside(entry, -1)?.id, view.beside(entry, 2)?.id],
  ]);
  return {
    ...Object.fromEntries(rows),
    both: view
      .holding(['ash', 'oak'], 99)
      .map(({ id }) => id)
      .sort(),
  };
}

test('BM25 and coverage have their textbook values', () => {
  const [taggings, common] = [
    [{ tags: [], from: -NEVER, until: NEVER }],
    { kind: 'PASSAGE', occurredAt: 0, recordedAt: 0 },
  ];
  const texts = ['ash ash elm', 'elm'];
  const view = corpusOf(texts.map((text, id) => ({ ...common, id, documentId: id, text, terms: text, taggings }))).view(
    EVERYTHING,
  );
  const matches = new Matches(view, [
    { term: 'ash', weight: 1 },
    { term: 'elm', weight: 1 },
  ]);
  const [ash, elm] = [Math.log(2), Math.log(1.2)];
  expect(view.entries.map((entry) => [matches.score(entry), matches.coverage(entry)])).toEqual([
    [expect.closeTo((ash * 2 * 1.9) / (2 + 1.08) + (elm * 1.9) / (1 + 1.08), 5), 1],
    [expect.closeTo((elm * 1.9) / (1 + 0.72), 5), expect.closeTo(elm / (ash + elm), 5)],
  ]);
});

test('a view reads as a corpus that never held what the filter hides', () => {
  const property = fc.property(sources, filters, (all, filter) => {
    const shown = all.filter((source) =>
      passes(compileFilter(filter), { ...source, expiredAt: source.expiredAt ?? NEVER }),
    );
    const reading = readingOf(corpusOf(all).view(filter));
    expect(reading).toEqual(readingOf(corpusOf(shown).view(filter)));
    expect(Object.keys(reading).sort()).toEqual([...shown.map(({ id }) => id), 'both'].sort());
    expect(reading.both).toEqual(
      shown
        .filter(({ text }) => /ash/.test(text) && /oak/.test(text))
        .map(({ id }) => id)
        .sort(),
    );
  });
  fc.assert(property, { seed: 7 });
});

test('a view that follows writes reads as one made afresh, and the earlier ones stay whole', () => {
  const property = fc.property(sources, filters, (all, filter) => {
    const totalsOf = (view) => [view.size, view.meanLength, view.hasTurns, Object.fromEntries(view.speakers)];
    const spoken = all.map((source) => ({ ...source, speaker: source.role }));
    const writes = [...spoken.map((source) => ({ ...source, expiredAt: undefined })), ...spoken];
    const corpus = new Corpus();
    const views = writes.map((source) => {
      corpus.set(source);
      return corpus.view(filter);
    });
    for (const [at, view] of views.entries()) {
      const fresh = corpusOf(writes.slice(0, at + 1)).view(filter);
      expect([readingOf(view), totalsOf(view)]).toEqual([readingOf(fresh), totalsOf(fresh)]);
    }
  });
  fc.assert(property, { seed: 9 });
});

test('what touches a period includes all that fits it, and nothing out of view', () => {
  const texts = ['We met last year.', 'It is next week.', 'I left in 2019 and came back yesterday.', 'No date here.'];
  const days = fc.integer({ min: 18_000, max: 18_400 });
  const property = fc.property(sources, fc.array(days, { minLength: 15 }), days, (all, said, asked) => {
    const dated = all.map((source, at) => ({ ...source, text: texts[at % 4], occurredAt: said[at] * DAY_MS }));
    const view = corpusOf(dated).view(EVERYTHING);
    const times = [{ from: asked * DAY_MS, until: (asked + 30) * DAY_MS }];
    const fits = ({ occurredAt, told }) => saidFit(times, occurredAt) + toldFit(times, told) > 0;
    expect(new Set(view.touching(reachOf(times)).filter(fits))).toEqual(new Set(view.entries.filter(fits)));
  });
  fc.assert(property, { seed: 10 });
});

test('a corpus keeps no trace of what is taken out, and a view from before stays whole', () => {
  const property = fc.property(sources, fc.nat(3), (all, gone) => {
    const keeps = ({ recordedAt }) => recordedAt % 4 !== gone;
    const corpus = corpusOf(all.slice(0, 10));
    const earlier = corpus.view(EVERYTHING);
    const before = readingOf(earlier);
    for (const source of all.slice(10)) corpus.set(source);
    const [kept, fresh] = [corpus.keeping(keeps), corpusOf(all.filter(keeps))];
    expect([readingOf(kept.view(EVERYTHING)), kept.bytes]).toEqual([readingOf(fresh.view(EVERYTHING)), fresh.bytes]);
    expect(readingOf(earlier)).toEqual(before);
  });
  fc.assert(property, { seed: 8 });
});
