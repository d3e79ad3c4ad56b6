import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  redactJson,
  redactKey,
  redactProse,
  redactTags,
  spellingsFrom,
  spellingsOf,
  withoutSentencesNaming,
} from '../../src/memory/erase/spellings.ts';
import { saltedDigest } from '../../src/memory/erase/tombstones.ts';

const digest = saltedDigest('salt');
const erased = (name, isOrdinary = false) => spellingsFrom(spellingsOf(name, isOrdinary), []);
const zoe = erased('Zoë Quarrel');

test.each([
  ['people/zoe-quarrel.md', 'people/#.md'],
  ['ZoeQuarrelReview', '#Review'],
  ['crm:QUARREL, ZOË:7', 'crm:#:7'],
  ['https://example.org/Zoe%20Quarrel?tab=2', 'https://example.org/#?tab=2'],
  ['zoequarrel@example.org', '#@example.org'],
  ['people/Zo%C3%AB%20Quarrel/1', 'people/#/1'],
  ['zquarrel@example.org', '#@example.org'],
  ['zoe-quarrelsome.md', 'zoe-quarrelsome.md'],
])('the key %s becomes %s', (key, expected) => {
  expect(redactKey(key, zoe, digest).replace(/erased-[\da-f]{8}/, '#')).toBe(expected);
});

test('an umlaut may be spelt out', () => {
  expect(redactTags(['crew/joerg_mueller', 'crew/JörgMüller'], erased('Jörg Müller'))).toEqual(['crew/[erased]']);
});

test('a name that is a word too, or part of a spared name, is left where it means something else', () => {
  expect(redactProse('Will said he will come.', erased('Will', true))).toBe('[erased] said he will come.');
  const names = spellingsFrom(spellingsOf('Maria Lopez', false), spellingsOf('Ana Maria Lopez', false));
  expect(redactProse('Ana Maria Lopez met maria lopez.', names)).toBe('Ana Maria Lopez met [erased].');
});

test('tags, metadata and a core block keep the rest', () => {
  expect(redactTags(['zoe-quarrel', 'with/ZoeQuarrel', 'kiln'], zoe)).toEqual(['with/[erased]', 'kiln']);
  expect(redactJson({ to: ['Zoë Quarrel', 'Pell'], cone: 10 }, zoe, digest)).toEqual({
    to: ['[erased]', 'Pell'],
    cone: 10,
  });
  expect(withoutSentencesNaming('Text: Sees Dr. Zoe Quarrel on Fridays. Allergic to quince.', zoe)).toBe(
    'Text: Allergic to quince.',
  );
});

test('in any spelling and any surroundings the name goes, the rest stays, keys stay apart, and a second pass changes nothing', () => {
  const spelt = fc.constantFrom(
    'Zoë Quarrel',
    'zoe_quarrel',
    'ZOE-QUARREL',
    'Quarrel, Zoe',
    'ZoeQuarrel',
    'zoe.quarrel',
  );
  const around = fc.array(fc.constantFrom('kiln', 'Oban', '2024', '陶艺', 'é'), { minLength: 1, maxLength: 4 });
  const property = fc.property(
    around,
    spelt,
    spelt,
    around,
    fc.constantFrom(' ', '/', '-'),
    (a, name, other, b, gap) => {
      const textWith = (middle) => [...a, middle, ...b].join(gap);
      const prose = redactProse(textWith(name), zoe);
      const key = redactKey(textWith(name), zoe, digest);
      expect([prose, redactProse(prose, zoe), redactKey(key, zoe, digest)]).toEqual([textWith('[erased]'), prose, key]);
      expect(key).not.toMatch(/quarrel/i);
      expect(key === redactKey(textWith(other), zoe, digest)).toBe(name === other);
    },
  );
  fc.assert(property, { seed: 17, numRuns: 500 });
});
