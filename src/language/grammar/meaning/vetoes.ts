import type { VerbFrame } from '../../predicates/frames.ts';
import { PASTIMES } from '../../vocabulary/things.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import type { Clause } from '../syntax/clause.ts';
import type { Complement } from '../syntax/complements.ts';
import { shapeOf } from '../words/date-words.ts';
import { typeOfNoun } from './referent.ts';
import { isLength } from './timing.ts';

const OCCASIONS = wordSet(`dinner lunch breakfast brunch drink coffee walk hike run ride swim meeting call chat party
  trip weekend holiday vacation night evening afternoon morning visit interview conference tour game talk lecture
  airport station hurry message note voicemail`);

const CAREER_STEPS = wordSet(
  'team department office division role position contract beginning start end age spring summer autumn fall winter',
);

type Veto = (frame: VerbFrame, clause: Clause, complement: Complement) => boolean;

/** "joined Tarn for lunch", "left Varnholt at six", "moved to Hull for a week" */
const isOccasion: Veto = ({ predicate, loose, keys }, { complements, dates, adverbs, sequel }) => {
  if (!(loose && /^(?:works_at|lives_in)$/.test(predicate)) && !keys.has('go') && !keys.has('join')) return false;
  const isBrief = dates.some(
    (date) => (isLength(date) || date.marker === 'for') && /day|week|night/.test(date.parts.at(-1)?.word ?? ''),
  );
  const isOuting = complements.some(
    ({ role, nouns }) =>
      /^(?:for|on|at|in|after|object)$/.test(role) &&
      nouns.some(({ head, name }) => !name && OCCASIONS.has(head.lemma)),
  );
  const isAtHour = /^(?:at|around)$/.test(sequel) && complements.length === 1;
  const isTimeOfDay =
    keys.has('leave') &&
    (isAtHour || dates.some(({ parts }) => /morning|afternoon|evening|night/.test(parts.at(-1)?.word ?? '')));
  return (
    isBrief || isOuting || isTimeOfDay || adverbs.some((adverb) => /^(?:early|late|behind|alone|clock)$/.test(adverb))
  );
};

/** "left Rex with a neighbour", "left Tarn a note", "bought Aurel a bike" */
const hasSecondObject: Veto = ({ keys }, { complements }, complement) => {
  const next = complements[complements.indexOf(complement) + 1];
  if (complement.role !== 'object' || !next || next.dates !== complement.dates) return false;
  if (next.role !== 'object' && /^(?:end|start|beginning)$/.test(next.nouns[0]?.head.word ?? '')) return false;
  return (
    next.role === 'object' ||
    (keys.has('leave') && /^(?:with|at|in|on)$/.test(next.role)) ||
    (keys.has('sell') && next.role === 'on' && !next.nouns[0]?.name)
  );
};

/** "bought a scarf for my aunt" */
const isGift: Veto = ({ predicate, phase }, { complements }) =>
  predicate === 'owns' &&
  phase === 'begin' &&
  complements.some(({ role, nouns: [noun] }) => {
    if (role === 'as') return /^(?:gift|present)$/.test(noun?.head.lemma ?? '');
    return (
      role === 'for' &&
      noun !== undefined &&
      noun.head.word !== 'myself' &&
      (noun.head.tag !== 'NOUN' || typeOfNoun((noun.owner?.category ?? noun.head).lemma) === 'PERSON')
    );
  });

/** In "the smell of rain" or "a pair of skis" the first noun alone is not the thing. */
const isPartOfPhrase: Veto = ({ predicate }, { complements }, complement) =>
  /^(?:owns|likes|dislikes|member_of|works_on)$/.test(predicate) &&
  complements[complements.indexOf(complement) + 1]?.role === 'of' &&
  !complement.nouns.at(-1)?.name;

/** "went to Tarn College" is about studying only if it isn't about one day. */
const isErrand: Veto = ({ keys }, { dates, verb }) =>
  keys.has('go') && (verb.progressive || verb.perfect || dates.some(({ parts }) => !/^[YI]$/.test(shapeOf(parts))));

/** "lives in a flat in Hull" is fine, but "works on a farm near Sarn" and "was born to a clerk at Varnholt" are not. */
const isTooFar: Veto = ({ through, predicate }, { complements }, complement) => {
  const previous = complements[complements.indexOf(complement) - 1];
  if (!previous || previous.dates !== complement.dates) return false;
  if (complement.role === 'object') return true;
  if (predicate === 'located_in' || predicate === 'member_of')
    return !through && previous.role !== 'in' && previous.role !== 'on';
  return predicate === 'works_on' && previous.role !== 'at' && previous.role !== 'with' && previous.role !== 'from';
};

/** "likes films that end badly" is no liking for films, nor "loves curling up" one for curling. */
const isNarrowed: Veto = ({ object }, { sequel }, { nouns }) => {
  const last = nouns.at(-1);
  if (object !== 'taste' || !last || last.name) return false;
  if (last.head.word.endsWith('ing') && !PASTIMES.has(last.head.word))
    return !/^(?:|,|\.|!|and|but|in|on|at|too|now|so|because|these|anymore)$/.test(sequel);
  return /^(?:that|where|who|you|i|we)$/.test(sequel) || (sequel === 'with' && last.head.word.endsWith('s'));
};

/** "joined Tarn in the garden" tells of no job. */
const isVisit: Veto = ({ keys, predicate }, { complements }) =>
  keys.has('join') &&
  predicate === 'works_at' &&
  complements.some(
    ({ role, nouns: [noun] }) =>
      /^(?:in|on|at|for)$/.test(role) && noun?.head.tag === 'NOUN' && !CAREER_STEPS.has(noun.head.lemma),
  );

/** In "it was in Hull" the subject is more often an event than the name before. */
const isAnything: Veto = ({ predicate }, { verb, subjects }) =>
  predicate === 'located_in' && verb.key === 'be' && (verb.past || subjects[0]?.head.tag === 'PRON');

const VETOES: Veto[] = [
  isAnything,
  isVisit,
  isNarrowed,
  isOccasion,
  hasSecondObject,
  isGift,
  isPartOfPhrase,
  isErrand,
  isTooFar,
];

/** Whether something else in the clause shows that the verb is meant in another sense than the frame's. */
export function vetoes(frame: VerbFrame, clause: Clause, complement: Complement): boolean {
  return VETOES.some((veto) => veto(frame, clause, complement));
}
