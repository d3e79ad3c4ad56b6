import { NEGATING_ADVERBS } from '../../negation.ts';
import { MODALS, VOUCHING } from '../../vocabulary/moods.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import { FRAME_KEYS, TASTE_VERBS } from '../words/frames.ts';
import { isOneOf, isTagged, spanOf, type Token } from '../words/token.ts';
import type { Parsed, Verb } from './phrase.ts';

/** With its particle, the verb of a frame means something else. */
const OTHER_SENSES = wordSet('work_out work_off live_up live_through join_in leave_out');
const PAST_AUXILIARIES = wordSet('was were had did');

const FILLERS = wordSet('not no all both each super pretty so very quite');
/** Participles that describe their subject even with no "be" before them: "a firm based in Hull". */
const PASSIVES = wordSet('born based located situated headquartered educated raised employed obsessed');
/** These need an object, so before a preposition they are passive: "founded in 1990". */
const MAKING = wordSet('founded co-founded established formed created built launched known');
/** "came by" is no passive. */
const VISITING = wordSet('came went stopped dropped swung popped passed');
const UNCHANGING_PASTS = wordSet('quit set let put');
/** Verbs that lead into another, and what they add to it. */
const LEADING: ReadonlyMap<string, Verb['phase'] | 'same'> = new Map([
  ...[...wordSet('start begin')].map((verb) => [verb, 'begin'] as const),
  ...[...wordSet('stop quit cease finish')].map((verb) => [verb, 'end'] as const),
  ...[...wordSet('continue keep manage happen grow come')].map((verb) => [verb, 'same'] as const),
]);

function isAdverbial(token: Token | undefined): boolean {
  return token?.tag === 'ADV' || (isOneOf(token, FILLERS) && token?.tag !== 'NAME');
}

/** A verb with its auxiliaries and adverbs: "has never really liked", "used to live", "is allergic". */
export function verbGroupAt(tokens: Token[], start: number): Parsed<Verb> | undefined {
  const isInfinitive = tokens[start]?.word === 'to';
  const verbs: Token[] = [];
  let end = start;
  for (let at = isInfinitive ? start + 1 : start; at < tokens.length; at++) {
    const token = tokens[at];
    if (isAdverbial(token) && (token?.word !== 'no' || tokens[at + 1]?.word === 'longer')) continue;
    if (!token || !continuesGroup(verbs.at(-1), token, tokens[at + 1])) break;
    verbs.push(token);
    end = at + 1;
  }
  const main = verbs.pop();
  if (!main) return undefined;
  // "is not a fan", "is no longer a member"
  while (main.lemma === 'be' && isAdverbial(tokens[end]) && !isDeterminerNo(tokens, end)) end++;
  const phrase = describe(main, verbs, tokens.slice(start, end), tokens[end]);
  if (isInfinitive) phrase.form = 'infinitive';
  if (main.word === 'got' && phrase.perfect && !phrase.past) Object.assign(phrase, { key: 'have', perfect: false });
  const phrasal = `${phrase.key} ${tokens[end]?.word}`;
  if (!FRAME_KEYS.has(phrasal) && !VOUCHING.has(phrasal) && !OTHER_SENSES.has(phrasal))
    return ledInto(tokens, { phrase, end }, main);
  return { phrase: { ...phrase, key: phrasal }, end: end + 1 };
}

function isDeterminerNo(tokens: Token[], at: number): boolean {
  return tokens[at]?.word === 'no' && tokens[at + 1]?.word !== 'longer';
}

function continuesGroup(last: Token | undefined, token: Token, next: Token | undefined): boolean {
  const isVerb = isTagged(token, 'VERB', 'AUX');
  const isState = token.tag !== 'NAME' && !isTagged(next, 'NOUN', 'NAME') && isStateWord(token.word);
  if (!last) return isVerb || (isState && isTagged(next, 'ADP', 'PART'));
  if (/^(?:be|get|become)$/.test(last.lemma)) return isState || (isVerb && !token.word.endsWith('s'));
  return isVerb && (last.tag === 'AUX' || last.lemma === 'have' || last.lemma === 'do');
}

function isStateWord(word: string): boolean {
  return FRAME_KEYS.has(`be ${word}`) || VOUCHING.has(`be ${word}`);
}

function describe(main: Token, auxiliaries: Token[], group: Token[], next: Token | undefined): Verb {
  const adverbs = group.filter(isAdverbial).map(({ word }) => word);
  const last = auxiliaries.at(-1);
  const isIng = main.word.endsWith('ing') && main.word !== main.lemma;
  const passive = !isIng && isPassive(main, last, next);
  const first = auxiliaries[0] ?? main;
  const negated = adverbs.some((word) => NEGATING_ADVERBS.has(word));
  const isIdiom =
    negated && first.word === 'can' && (/^(?:stand|bear|abide|stomach)$/.test(main.lemma) || next?.word === 'enough');
  const perfect = auxiliaries.some(({ lemma, word }) => lemma === 'have' || (word === "'s" && !passive && !isIng));
  return {
    kind: 'verb',
    ...spanOf(group),
    key: passive ? `be ${main.word}` : main.lemma,
    form: last ? 'finite' : formOf(main, passive, isIng),
    hasAuxiliary: last !== undefined,
    thirdPerson: first.word.endsWith('s') && first.word !== first.lemma && first.word !== 'was',
    past: isOneOf(first, PAST_AUXILIARIES) || (!passive && !last && isPastForm(main)) || first.word === 'got',
    perfect: perfect || [...auxiliaries, main].some(({ word }) => word === 'been'),
    progressive: isIng,
    negated,
    modal: !isIdiom && [...auxiliaries, main].some((token) => isOneOf(token, MODALS)),
    phase: last?.lemma === 'get' || last?.lemma === 'become' ? 'begin' : undefined,
    adverbs,
  };
}

function isPassive(main: Token, auxiliary: Token | undefined, next: Token | undefined): boolean {
  if (main.lemma === 'be') return false;
  if (!isTagged(main, 'VERB', 'AUX') || isOneOf(main, PASSIVES)) return true;
  if (!auxiliary && isOneOf(main, MAKING)) return next?.word === 'as' || next?.tag === 'ADP';
  if (!auxiliary)
    return (
      isPastForm(main) &&
      ((next?.word === 'by' && !isOneOf(main, VISITING)) || (main.word === 'married' && next?.word === 'to'))
    );
  // "She's moved" is a perfect, and "she's married to" is not.
  if (auxiliary.word === "'s") return isStateWord(main.word) && isTagged(next, 'ADP', 'PART');
  return /^(?:be|get|become)$/.test(auxiliary.lemma);
}

function isPastForm({ word, lemma }: Token): boolean {
  if (lemma === 'be') return word === 'was' || word === 'were';
  return UNCHANGING_PASTS.has(word) || word.endsWith('ed') || (word !== lemma && !/(?:s|ing)$/.test(word));
}

function formOf(main: Token, passive: boolean, isIng: boolean): Verb['form'] {
  if (passive) return 'participle';
  if (isIng) return 'gerund';
  return main.word === main.lemma && !isPastForm(main) ? 'plain' : 'finite';
}

/** Folds "started working" or "used to live" into one group, with the tense of the first verb. */
function ledInto(tokens: Token[], leader: Parsed<Verb>, main: Token): Parsed<Verb> {
  const { phrase, end } = leader;
  const isPhrasal = /^(?:go on|end up)$/.test(`${main.lemma} ${tokens[end]?.word}`);
  const isHabit = main.word === 'used' && phrase.key === 'use';
  const isEnjoyed = TASTE_VERBS.has(main.lemma) && tokens[end]?.word !== 'to';
  const lead = isHabit ? 'end' : (LEADING.get(phrase.key) ?? ((isPhrasal || isEnjoyed) && 'same'));
  const led = lead && verbGroupAt(tokens, isPhrasal ? end + 1 : end);
  if (!led || (led.phrase.form !== 'infinitive' && led.phrase.form !== 'gerund')) return leader;
  // "stopped to buy" gives a purpose.
  if (lead === 'end' && !isHabit && main.lemma !== 'cease' && led.phrase.form === 'infinitive') return leader;
  const joined: Verb = {
    ...phrase,
    to: led.phrase.to,
    key: led.phrase.key,
    habitual: isHabit,
    negated: phrase.negated || led.phrase.negated,
    phase: lead === 'same' ? led.phrase.phase : lead,
    adverbs: [...phrase.adverbs, ...led.phrase.adverbs],
  };
  return { phrase: joined, end: led.end };
}
