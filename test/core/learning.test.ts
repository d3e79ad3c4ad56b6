import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ORDINARY } from '../../src/domain/filter.ts';
import { liftOf, likenessInMeaning } from '../../src/domain/learning/bearing.ts';
import { newPairs, weighTies } from '../../src/domain/learning/cooccurrence.ts';
import { meritOf, rulingsOn, UNJUDGED } from '../../src/domain/learning/usefulness.ts';
import { Corpus } from '../../src/memory/corpus/corpus.ts';
import { echoesOf } from '../../src/memory/learning/echoes.ts';
import { Likeness } from '../../src/memory/learning/likeness.ts';
import { retriesAround } from '../../src/memory/learning/rewording.ts';

const DAY = 86_400_000;
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 8, numRuns: 200 });

const verdicts = fc.array(
  fc.record({
    id: fc.constantFrom('a', 'b', 'c'),
    verdict: fc.constantFrom('CITED', 'EDITED', 'DEAD_END', 'SHOWN'),
    rank: fc.integer({ min: 1, max: 6 }),
  }),
);
const after = (rulings, standings = new Map()) =>
  new Map([...standings, ...rulings.map(({ id, standing }) => [id, standing])]);
const standingsAfter = (recalls) => recalls.reduce((held, given) => after(rulingsOn(given, [], held), held), new Map());
const once = (verdict, rank = 1) => [{ id: 'a', verdict, rank }];

describe('usefulness', () => {
  test('moves a tenth of the way to each reward, and blames only the first three hits', () => {
    const usefulness = (...recalls) => standingsAfter(recalls).get('a').usefulness;
    expect(
      [once('CITED'), once('EDITED'), once('DEAD_END', 3), once('DEAD_END', 4)].map((one) => usefulness(one)),
    ).toEqual([0.1, 0.05, -0.015, 0]);
    expect(usefulness(once('CITED'), once('DEAD_END'))).toBeCloseTo(0.075, 9);
    expect(usefulness(...Array(30).fill(once('SHOWN')), once('CITED'))).toBeCloseTo(0.05, 9);
  });

  test('stays within its bounds, and counts a memory once in a recall', () => {
    expect(meritOf(UNJUDGED)).toBe(0);
    holds(fc.array(verdicts, { maxLength: 60, size: 'max' }), (recalls) => {
      for (const [id, standing] of standingsAfter(recalls)) {
        const within = (...kinds) =>
          recalls.filter((given) => given.some((one) => one.id === id && kinds.includes(one.verdict))).length;
        expect(standing).toMatchObject({
          shown: within('CITED', 'EDITED', 'DEAD_END', 'SHOWN'),
          served: within('CITED', 'EDITED'),
        });
        expect(standing.usefulness).toBeGreaterThanOrEqual(-0.15);
        expect(Math.max(standing.usefulness, Math.abs(meritOf(standing)))).toBeLessThanOrEqual(1);
      }
    });
  });

  test('is the same for feedback in one part or two, and a repeat adds nothing', () => {
    holds(verdicts, verdicts, (first, second) => {
      const whole = rulingsOn([...first, ...second], [], new Map());
      const earlier = rulingsOn(first, [], new Map());
      expect([...earlier, ...rulingsOn(second, earlier, after(earlier))]).toEqual(whole);
      expect(rulingsOn([...second, ...first], whole, after(whole))).toEqual([]);
    });
  });

  test('after any past, a citation raises the merit and a dead end lowers it', () => {
    holds(fc.array(verdicts), (recalls) => {
      const [cited, shown, deadEnd] = ['CITED', 'SHOWN', 'DEAD_END'].map((verdict) =>
        meritOf(standingsAfter([...recalls, once(verdict)]).get('a')),
      );
      expect([cited > shown, shown > deadEnd]).toEqual([true, true]);
    });
  });
});

describe('co-occurrence', () => {
  const tie = (to, count, served, lastAt = 0) => ({ from: 'a', to, count, lastAt, served: [5, served] });

  test('pairs the first ten once each, however the feedback is split', () => {
    holds(fc.uniqueArray(fc.uuid(), { maxLength: 14, size: 'max' }), fc.nat(14), (ids, cut) => {
      const pairs = [...newPairs([], ids.slice(0, cut)), ...newPairs(ids.slice(0, cut), ids.slice(cut))];
      const first = ids.slice(0, 10);
      const expected = first.flatMap((one) => first.flatMap((other) => (one < other ? [[one, other]] : [])));
      expect(pairs.sort()).toEqual(expected.sort());
    });
  });

  test('favours a partner that seldom serves otherwise, and drops one that serves anyway', () => {
    const [rare, common, ...rest] = weighTies(
      { feedbacks: 90, ties: [tie('b', 2, 2), tie('c', 2, 15), tie('d', 2, 80)] },
      0,
    );
    expect([rare.to, common.to, rest]).toEqual(['b', 'c', []]);
    expect(rare.weight).toBeGreaterThan(common.weight);
    expect((rare.weight + common.weight) / 2).toBeCloseTo(0.5, 9);
  });

  test('weighs from 0 to 1, and fades the slower for being repeated', () => {
    const ties = fc.array(fc.tuple(fc.integer({ min: 1, max: 5 }), fc.nat(50)));
    holds(ties, fc.integer({ min: 1, max: 1000 }), (counts, days) => {
      const held = { feedbacks: 60, ties: counts.map(([count, more], to) => tie(to, count, count + more)) };
      const later = weighTies(held, days * DAY);
      for (const [at, { to, weight }] of weighTies(held, 0).entries()) {
        expect([weight > 0, weight <= 1]).toEqual([true, true]);
        expect(Math.log(weight / later[at].weight)).toBeCloseTo(days / (30 + 6 * Math.log(counts[to][0])), 6);
      }
    });
  });
});

describe('lessons', () => {
  const words = fc.array(fc.constantFrom('boat', 'berth', 'keys', 'Oban', 'the', 'of', '4471', 'tide', 'Åse'), {
    minLength: 1,
  });
  const wording = words.map((some) => some.join(' '));

  test('a retry is a failure, and the first success among the next three recalls within ten minutes', () => {
    const outcomes = fc.array(fc.tuple(fc.constantFrom('CITED', 'DEAD_END', 'unsure', 'silent'), fc.nat(6)));
    holds(outcomes, (steps) => {
      let minutes = 0;
      const recalls = steps.map(([outcome, gap], id) => {
        minutes += gap;
        const given = ['CITED', 'DEAD_END'].includes(outcome) ? once(outcome) : [];
        return { id, wording: outcome, unsure: outcome === 'unsure', verdicts: given, recordedAt: minutes * 60_000 };
      });
      const expected = recalls.flatMap(({ id, wording, recordedAt }) => {
        const next = recalls.find((later) => later.id > id && later.wording === 'CITED');
        const soon = next && next.id - id <= 3 && next.recordedAt - recordedAt <= 600_000;
        return soon && ['DEAD_END', 'unsure'].includes(wording) ? [[id, next.id]] : [];
      });
      for (const { id } of recalls)
        expect(retriesAround(recalls, id).map(({ failed, better }) => [failed.id, better.id])).toEqual(
          expected.filter((pair) => pair.includes(id)),
        );
    });
  });

  test('likeness is mutual, from 0 to 1, and counts related words', () => {
    const thesaurus = (term) =>
      term === 'boat' ? [{ term: 'ship', cosine: 0.8 }] : term === 'ship' ? [{ term: 'boat', cosine: 0.8 }] : [];
    const likeness = new Likeness(new Corpus().view(ORDINARY), thesaurus);
    expect(['the ship', 'a tide'].map((other) => likeness.between('boats', other))).toEqual([1, 0]);
    holds(wording, wording, (one, other) => {
      const degree = likeness.between(one, other);
      expect([degree >= 0, degree <= 1, likeness.between(other, one), likeness.between(one, one)]).toEqual([
        true,
        true,
        degree,
        1,
      ]);
    });
  });

  test('two wordings clash if each has a name or a number that the other lacks', () => {
    const likeness = new Likeness(new Corpus().view(ORDINARY), () => []);
    const others = [
      'Did Ana pay bill 8 in May?',
      'Did Omar pay bill 7 in May?',
      'Did Ana pay bill 7 in June?',
      'did ana pay it',
      'Has Ana Silva settled bill 7 in May?',
    ];
    expect(others.map((other) => likeness.clash('Did Ana pay bill 7 in May?', other))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  test('a lift grows with the bearing, takes first place only above 1, and never passes a newer passage', () => {
    const hundredths = (max) => fc.integer({ min: 1, max }).map((count) => count / 100);
    holds(hundredths(140), hundredths(2000), hundredths(2000), fc.nat(100), (bearing, own, gap, share) => {
      const field = { own, best: own + gap, bestNewer: ((own + gap) * share) / 100 };
      const lifted = own + liftOf(bearing, field);
      expect(lifted).toBeGreaterThanOrEqual(own + liftOf(bearing / 2, field));
      if (field.bestNewer > own + 1e-9) expect(lifted).toBeLessThan(field.bestNewer);
      else if (field.bestNewer <= own && bearing !== 1) expect(lifted > field.best).toBe(bearing > 1);
    });
  });

  test('likeness in meaning is the same under an embedder that adds one direction to every vector', () => {
    holds(fc.nat(100), fc.nat(90), (percent, shared) => {
      const [cosine, floor] = [percent / 100, shared / 100];
      expect(likenessInMeaning(floor + (1 - floor) * cosine, floor)).toBeCloseTo(likenessInMeaning(cosine, -0.1), 9);
    });
  });

  test('a wording echoes a text of which it quotes two words, in any letter case', () => {
    expect(
      echoesOf(
        [['code of the vault'], ['vault door code'], ['mcdonald farm'], ['the tide']],
        ['The Code: vault', 'McDonald farms'],
      ),
    ).toEqual([
      { terms: ['code', 'vault'], phrase: true },
      { terms: ['vault', 'code'], phrase: false },
      { terms: ['mcdonald', 'farm'], phrase: true },
      { terms: [], phrase: false },
    ]);
    holds(wording, wording, wording, wording, (a, b, c, d) => {
      expect(echoesOf([['tide', `${a} GATE codes ${b}`]], [`${c} gate's code ${d}`])[0].phrase).toBe(true);
    });
  });
});
