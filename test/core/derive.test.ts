import fc from 'fast-check';
import { expect, test } from 'vitest';
import { heldAt } from '../../src/domain/facts/fact.ts';
import { versionsSince } from '../../src/domain/facts/versions.ts';
import { World } from '../../src/domain/facts/world.ts';
import { builtIn } from '../../src/language/predicates/built-in.ts';
import { assertionsOf, believe, show } from '../support/timeline-notation.ts';

const orders = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

const CASES = {
  'a rival closes what has no stated end': [
    ['lives_in', 'Oban 1998..; Riga 2004-09..; Oban 2011..', 'Oban 1998..2004-09, Riga 2004-09..2011, Oban 2011..'],
    [
      'lives_in',
      'Oban 1998..; Riga 2004..; Riga 2006..; Oban 2011..; Oban ..2013',
      'Oban 1998..2004, Riga 2004..2011, Oban 2011..2013',
    ],
    ['lives_in', 'Oban @1998; Oban @2001; Riga 2004..; Oban @2009', 'Oban 1998..2004, Riga 2004..2009, Oban 2009..'],
    ['works_at', 'Mill 1998..; Dock 2004..; Mill ..2009', 'Mill 1998..2009, Dock 2004..'],
    ['works_at', 'Mill 1998..2008; Dock 2004..2012', 'Mill 1998..2008, Dock 2004..2012'],
    ['lives_in', 'Oban 1998..; Riga ..2004', 'Riga ..2004, Oban 1998..'],
    ['member_of', 'band 1998..; club 2004..', 'band 1998.., club 2004..'],
    ['lives_in', 'Rome -0044..; Gaul 0009..', 'Rome -000044..0009, Gaul 0009..'],
  ],
  'an end closes its own triple': [
    ['works_at', 'Mill 1998..; Mill @2001; Mill ..2004', 'Mill 1998..2004'],
    ['works_at', 'Mill 1998..2004; Mill 1998..; Mill @2002', 'Mill 1998..2004'],
    ['works_at', 'Mill 1998..; Mill ..2004; Mill 2007..', 'Mill 1998..2004, Mill 2007..'],
    ['works_at', 'Mill 1998..; Mill ..2004; Mill ..2007', 'Mill 1998..2004?'],
    ['works_at', 'Mill ..2004; Mill ..2007', 'Mill ..2004?'],
    ['works_at', 'Mill 1998..2007; Mill ..2004', 'Mill 1998..2004?'],
    ['works_at', 'Mill 1998..2007; Mill 1998..2004', 'Mill 1998..2004?'],
    ['works_at', 'Mill 1998..2004; Mill 2001..2007', 'Mill 1998..2007'],
    ['married_to', 'Uma/married_to/Ivo 1998..; Ivo/married_to/Uma ..2004', 'Uma 1998..2004'],
  ],
  'dates are periods': [
    ['works_at', 'Mill 2004..; Mill 2004-08..; Mill 2004-08-17..', 'Mill 2004-08-17..'],
    ['works_at', 'Mill 1998..2004; Mill ..2004-08', 'Mill 1998..2004-08'],
    ['works_at', 'Mill 2004..2004', 'Mill 2004..2004-12-31'],
    ['works_at', 'Mill 2004-08..; Mill ..2004', 'Mill 2004-08..2004-12-31'],
    ['works_at', 'Mill 2004-02..; Mill ..2004 @2004-10-05', 'Mill 2004-02..2004-10-05'],
    ['works_at', 'Mill 1998..; Mill @2004-05; Mill ..2004', 'Mill 1998..2004-12-31'],
    ['works_at', 'Mill 1998..; Mill ..2004; Mill 2004-08..', 'Mill 1998..2004, Mill 2004-08..'],
    ['works_at', 'Mill 1998..; Mill ..2004; Mill 2004..', 'Mill 1998..'],
    [
      'works_at',
      'Mill 1998..; Dock 2001..; Mill 2004..; Mill ..2004',
      'Mill 1998..2001, Dock 2001..2004, Mill 2004..2004-12-31',
    ],
    ['works_at', 'Mill 2004..; Mill ..2004-03; Mill 2004-08..', 'Mill 2004..2004-03, Mill 2004-08..'],
    ['lives_in', 'Oban 1998..; Oban @2004-05; Riga 2004..', 'Oban 1998..2004-05, Riga 2004-05..'],
    ['lives_in', 'Oban 2004..; Riga 2004-08..', 'Oban 2004..?, Riga 2004-08..?'],
    ['lives_in', 'Oban 2004.. @2004-02-10; Riga 2004-08..', 'Oban 2004..2004-08, Riga 2004-08..'],
    ['lives_in', 'Oban 2004..; Riga 2004..; Riga @2007', 'Oban 2004..2007?, Riga 2004..?'],
  ],
  'a future end is a plan': [
    ['works_at', 'Mill ..2012 @2004', 'Mill 2004..2012'],
    ['works_at', 'Mill 1998..; Mill ..2012 @2004; Dock 2007..', 'Mill 1998..2007, Dock 2007..'],
    ['works_at', 'Mill 1998..2009 @2004; Mill ..2012 @2007', 'Mill 1998..2012'],
    ['works_at', 'Mill 1998..2012 @2004; Mill ~ @2007', 'Mill 1998..2007'],
  ],
  '"used to" and "also"': [
    ['lives_in', 'Oban ~ @2007', 'Oban ..2007'],
    ['lives_in', 'Riga 2004..; Oban ~ @2007', 'Oban ..2004, Riga 2004..'],
    ['lives_in', 'Oban 1998..; Riga 2004..; Oban ~ @2007', 'Oban 1998..2004, Riga 2004..'],
    ['lives_in', 'Oban 1998..2001; Oban ~ @2007', 'Oban 1998..2001'],
    ['works_at', 'Mill @1998; Dock + @2001; Mill @2004; Dock @2007', 'Mill 1998.., Dock 2001..'],
    ['works_at', 'Mill @1998; Dock + @2001; Dock ..2002; Dock @2007', 'Mill 1998..2007, Dock 2001..2002, Dock 2007..'],
    [
      'likes',
      'tea + @1998; tea/dislikes @2001; figs @2002; tea @2004',
      'tea 1998..2001, not-tea 2001..2004, figs 2002.., tea 2004..',
    ],
  ],
  'of rivals that one document gives at one time, the last holds': [
    ['likes', 'tea @2004 #1; tea/dislikes @2004 #2', 'not-tea 2004.., tea 2004..2004'],
    ['lives_in', 'Oban 1998..; Oban @2004 #1; Riga @2004 #2', 'Oban 1998..2004, Riga 2004..'],
    ['lives_in', 'Oban @2004 #1; Riga @2004 #2; Oban @2004 #3; Riga @2004 #4', 'Oban 2004..2004, Riga 2004..'],
    ['lives_in', 'Oban @2004 #1; Riga @2004 #1', 'Oban 2004..?, Riga 2004..?'],
    ['lives_in', 'Oban @2004 #1; Riga @2004', 'Oban 2004..?, Riga 2004..?'],
  ],
  'extraction never shortens what was asserted': [
    ['lives_in', 'Oban 1998.. !; Riga 2004..', 'Oban 1998..?, Riga 2004..?'],
    ['lives_in', 'Oban 1998..; Riga 2004.. !', 'Oban 1998..2004, Riga 2004..'],
    ['lives_in', 'Oban 1998.. !; Oban ..2004', 'Oban 1998..?'],
    ['lives_in', 'Oban 1998..2007 !; Oban ~ @2004', 'Oban 1998..2007?'],
    ['lives_in', 'Oban 1998..2004 !; Oban 2001..', 'Oban 1998..2004'],
    ['lives_in', 'Oban 1998.. !; Oban 1998-06..', 'Oban 1998..'],
    ['lives_in', 'Oban 1998..2004; Oban ..2007 !', 'Oban 1998..2007?'],
    ['works_at', 'Mill 1998..2030 !; Dock 2027.. !', 'Mill 1998..2030, Dock 2027..'],
    ['works_at', 'Mill 1998.. =clerk !; Mill 2004.. =chief', 'Mill 1998..? =clerk, Mill 2004.. =chief'],
  ],
  'a new detail starts a new fact': [
    [
      'works_at',
      'Mill 1998.. =clerk; Mill 2004.. =chief; Mill ..2007',
      'Mill 1998..2004 =clerk, Mill 2004..2007 =chief',
    ],
    ['works_at', 'Mill 1998..; Mill @2001 =Clerk; Mill @2002 =clerk; Mill ..2007', 'Mill 1998..2007 =Clerk'],
    [
      'works_at',
      'Mill 1998.. =clerk; Mill 2004-03.. =chief; Mill ..2004',
      'Mill 1998..2004-03 =clerk, Mill 2004-03..2004-12-31 =chief',
    ],
    [
      'works_at',
      'Mill 1998..2012 =clerk; Mill 2001..2004 =steward',
      'Mill 1998..2012 =clerk, Mill 2001..2004 =steward',
    ],
    [
      'works_at',
      'Mill 1998..2012; Mill 1998..2001 =clerk; Mill 2004..2007 =chief',
      'Mill 1998..2001 =clerk, Mill 2001..2004, Mill 2004..2007 =chief, Mill 2007..2012',
    ],
  ],
};

test.for(Object.entries(CASES))('%s, in every order', ([, rows]) => {
  for (const [predicate, text, expected] of rows)
    for (const order of orders(assertionsOf(predicate, text))) expect(show(believe(order)), text).toBe(expected);
});

test('when marriage is single-valued, a new one by either spouse ends the last', () => {
  const definitions = [{ name: 'married_to', singleValued: true, symmetric: true, recordedAt: 0 }];
  const said = assertionsOf(
    'married_to',
    'Uma/married_to/Ivo 1998..; Uma/married_to/Kit 2004..; Ivo/married_to/Zoe 2007..',
  );
  expect(show(believe(said, definitions))).toBe('Uma 1998..2004, Uma 2004.., Zoe 2007..');
});

const DATES = ['2001', '2001-03', '2001-03-09', '2001-08', '2002', '2002-01', '2003-05-20T10:00Z', '2004'];
const date = fc.constantFrom(...DATES);
const written = fc
  .record({
    head: fc.constantFrom('A', 'A', 'B', 'C', 'A/likes', 'A/dislikes', 'Uma/married_to/Ivo', 'Ivo/married_to/Uma'),
    dates: fc.oneof(
      fc.constantFrom('', '~'),
      date.map((from) => `${from}..`),
      date.map((to) => `..${to}`),
      fc.tuple(date, date).map((pair) => pair.sort().join('..')),
    ),
    said: date,
    marks: fc.subarray(['!', '+', '=clerk', '=chief', '#1', '#2'], { maxLength: 3 }),
  })
  .map(({ head, dates, said, marks }) => [head, dates, `@${said}`, ...marks].filter(Boolean).join(' '));
const assertions = fc
  .array(written, { minLength: 1, maxLength: 9 })
  .map((texts) => assertionsOf('works_at', texts.join('; ')));
const SEEDED = { seed: 41, numRuns: 1500 };
const sorted = (beliefs) =>
  beliefs.map((belief) => JSON.stringify({ ...belief, assertionIds: belief.assertionIds.toSorted() })).sort();

test('any order of the same assertions gives the same facts, with the same evidence', () => {
  const shuffled = assertions.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  fc.assert(
    fc.property(shuffled, ([one, other]) => {
      expect(sorted(believe(other))).toEqual(sorted(believe(one)));
    }),
    SEEDED,
  );
});

test('denials and verbs alone give the same facts in any order, and none that nothing else states', () => {
  const modality = fc.constantFrom(undefined, undefined, 'TENTATIVE', 'DENIED', 'NEVER');
  const marked = (said, mark) => {
    if (!mark || said.origin === 'ASSERTED') return said;
    return { ...said, modality: mark, ...(mark !== 'TENTATIVE' && { from: undefined, to: undefined, ended: true }) };
  };
  const tripleOf = ({ subjectId, predicate, objectId }) => [predicate, ...[subjectId, objectId].sort()].join();
  fc.assert(
    fc.property(assertions, fc.array(modality, { minLength: 9 }), (plain, marks) => {
      const all = plain.map((said, at) => marked(said, marks[at]));
      const stated = all.filter((said) => !said.modality).map(tripleOf);
      expect(sorted(believe(all.toReversed()))).toEqual(sorted(believe(all)));
      expect(believe(all).filter((belief) => !stated.includes(tripleOf(belief)))).toEqual([]);
    }),
    SEEDED,
  );
});

test('every assertion supports a fact, no fact ends before it starts, and none is given twice', () => {
  fc.assert(
    fc.property(assertions, (all) => {
      const beliefs = believe(all);
      expect(new Set(beliefs.flatMap(({ assertionIds }) => assertionIds))).toEqual(new Set(all.map(({ id }) => id)));
      expect(
        beliefs.filter(({ from, to, assertionIds }) => to?.occurredAt < from?.occurredAt || assertionIds.length === 0),
      ).toEqual([]);
      expect(new Set(beliefs.map((belief) => JSON.stringify({ ...belief, assertionIds: [] }))).size).toBe(
        beliefs.length,
      );
    }),
    SEEDED,
  );
});

test('all the time that asserted facts cover stays covered, whatever is extracted', () => {
  const covers = (beliefs, { subjectId, predicate, objectId }, time) =>
    beliefs.some(
      (belief) =>
        [belief.subjectId, belief.predicate, belief.objectId].join() === [subjectId, predicate, objectId].join() &&
        (belief.from?.occurredAt ?? time) <= time &&
        time < (belief.to?.occurredAt ?? Number.POSITIVE_INFINITY),
    );
  fc.assert(
    fc.property(assertions, (all) => {
      const [alone, together] = [believe(all.filter(({ origin }) => origin === 'ASSERTED')), believe(all)];
      const times = DATES.map((text) => Date.parse(text));
      const lost = alone.filter(
        (fact) => fact.from && times.some((time) => covers([fact], fact, time) && !covers(together, fact, time)),
      );
      expect(lost).toEqual([]);
    }),
    SEEDED,
  );
});

test('replaying history without some assertions gives what would have been recorded without them', () => {
  const world = new World([], builtIn);
  const oneByOne = (all) =>
    all.reduce(
      (facts, { recordedAt }) =>
        versionsSince(
          recordedAt,
          all.filter((said) => heldAt(said, recordedAt)),
          facts,
          world,
        ),
      [],
    );
  const withSomeErased = assertions.chain((all) => fc.tuple(fc.constant(all), fc.subarray(all, { minLength: 1 })));
  fc.assert(
    fc.property(withSomeErased, ([all, erased]) => {
      const kept = all.filter((said) => !erased.includes(said));
      const stored = oneByOne(all).map((fact) => ({
        ...fact,
        assertionIds: fact.assertionIds.filter((id) => kept.some((said) => said.id === id)),
      }));
      const essentials = (facts) => sorted(facts.map((fact) => ({ expiredAt: undefined, ...fact })));
      expect(essentials(versionsSince(erased[0].recordedAt, kept, stored, world))).toEqual(essentials(oneByOne(kept)));
    }),
    { ...SEEDED, numRuns: 300 },
  );
});
