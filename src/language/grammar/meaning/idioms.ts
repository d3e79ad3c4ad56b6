import { FORMER, UNREAL } from '../../vocabulary/people.ts';
import { INCIDENTAL } from '../../vocabulary/things.ts';
import type { Clause } from '../syntax/clause.ts';
import { readTail } from '../syntax/complements.ts';
import type { Sentence } from '../syntax/parse.ts';
import { isKind, type Noun, nounAt, wordOf } from '../syntax/phrase.ts';
import { senseOf } from '../words/frames.ts';
import type { Ledger } from './ledger.ts';
import { readDescription } from './noun-claims.ts';
import type { Side } from './sides.ts';
import { tenseOf } from './tense.ts';

/** "has a walnut allergy" */
export function readAllergy(clause: Clause, subjects: Side[], ledger: Ledger): void {
  const [object] = clause.complements;
  if (!/^(?:have|develop)$/.test(clause.verb.key) || object?.role !== 'object' || object.alternatives) return;
  const last = object.nouns.at(-1);
  if (last?.head.lemma !== 'allergy' || last.determiner === 'no') return;
  const phase = clause.verb.key === 'have' ? 'hold' : 'begin';
  const tense = tenseOf(clause, { phase, predicate: 'allergic_to' }, clause.dates);
  // "nut and egg allergies", but not "asthma and a nut allergy".
  const nouns = object.nouns.filter(({ head }) => head.lemma === 'allergy' || last.from === last.words[0]?.from);
  for (const noun of nouns) {
    const words = noun.words.filter(({ lemma }) => lemma !== 'allergy' && lemma !== 'food' && !INCIDENTAL.has(lemma));
    const head = words.at(-1);
    if (!tense || head?.tag !== 'NOUN') continue;
    const second: Noun = { ...noun, words, head };
    for (const first of subjects)
      ledger.record({ ...tense, sense: senseOf('allergic_to'), first, second, quote: clause });
  }
}

/** "calls Hull home" */
export function readHome(clause: Clause, subjects: Side[], ledger: Ledger): void {
  const [name, home] = clause.verb.key === 'call' ? (clause.complements[0]?.nouns[0]?.words ?? []) : [];
  const tense = home?.word === 'home' && tenseOf(clause, { phase: 'hold', predicate: 'lives_in' }, clause.dates);
  if (name?.tag !== 'NAME' || !tense) return;
  const second = ledger.discourse.cast.named(name, true);
  for (const first of subjects) ledger.record({ ...tense, sense: senseOf('lives_in'), first, second, quote: clause });
}

/** "Yesterday was my first day at Varnholt", "I had my last day at Varnholt on Friday" */
export function readFirstOrLastDay({ tokens, clauses, ...sentence }: Sentence, ledger: Ledger): void {
  const at = tokens.findIndex(
    ({ word }, index) => word === 'my' && /^(?:first|last)\b/.test(tokens[index + 1]?.word ?? ''),
  );
  const [clause] = clauses;
  const words = at < 0 ? [] : tokens.slice(at + 1, at + 5);
  const name = words.find(({ tag }) => tag === 'NAME');
  const opening = words.map(({ word }) => word).join(' ');
  if (
    !name ||
    !/^(?:first|last) day at /.test(opening) ||
    !clause?.asserted ||
    clause.verb.modal ||
    clause.verb.negated
  )
    return;
  const dates = sentence.phrases
    .filter((phrase) => phrase.kind === 'date')
    .filter(({ parts }) => parts.at(-1)?.word !== 'day');
  if (!/^(?:be|have)$/.test(clause.verb.key) || (!clause.verb.past && dates.length === 0)) return;
  for (const first of ledger.discourse.voices.speaking)
    ledger.record({
      sense: senseOf('works_at', { object: 'employer', loose: true }),
      first,
      second: ledger.discourse.cast.named(name),
      phase: opening.startsWith('first') ? 'begin' : 'end',
      time: clause.verb.past ? 'past' : 'present',
      dates,
      quote: sentence,
    });
}

/** "I love my job at Varnholt", "at my old job at Varnholt" */
export function readOwnJob(noun: Noun, sentence: Sentence, ledger: Ledger): void {
  if (!noun.owner || !/^(?:job|role|position)$/.test(noun.head.word)) return;
  const at = sentence.phrases.indexOf(noun);
  const second = nounAt(sentence.phrases, at + 2);
  const isTold = ledger.claims.some(({ predicate, quote }) => predicate === 'works_at' && quote.to > sentence.from);
  if (second?.governor !== 'at' || isTold || noun.words.some(({ word }) => UNREAL.has(word) || word === 'new')) return;
  const isFormer = noun.words.some(({ word }) => FORMER.has(word) || word === 'last' || word === 'first');
  const isCurrent = sentence.clauses.every(({ verb }) => !verb.past && verb.key !== 'miss' && verb.key !== 'start');
  if (!isFormer && !isCurrent) return;
  ledger.record({
    sense: senseOf('works_at'),
    first: noun.owner,
    second,
    phase: 'hold',
    time: isFormer ? 'past' : 'present',
    dates: [],
    quote: sentence,
  });
}

/** "As a vet at Tarn, I…", and with no verb at all, "Not a fan of olives". */
export function readOpeningDescription(sentence: Sentence, ledger: Ledger): void {
  const { phrases, clauses } = sentence;
  const at = phrases.findIndex((phrase) => !isKind(phrase, 'adverb', 'comma', 'other') && wordOf(phrase) !== 'as');
  const noun = nounAt(phrases, at);
  if (!noun || noun.name || noun.owner) return;
  const [main] = clauses;
  const { protagonist, voices } = ledger.discourse;
  const isSelf = noun.head.word === 'fan' && !main?.subjects.includes(noun) && !protagonist && !voices.isElsewhere;
  const subject = noun.governor === 'as' && main && !main.verb.modal ? main.subjects[0] : undefined;
  const described = subject ?? (isSelf ? voices.speaking[0] : undefined);
  if (!described || described === noun) return;
  const end = subject?.from ?? sentence.to;
  const { complements } = readTail(phrases.slice(at + 1).filter(({ from }) => from < end));
  const negated = phrases.slice(0, at).some((phrase) => /^(?:not|never)$/.test(wordOf(phrase)));
  const time = subject && main?.verb.past ? 'past' : 'present';
  readDescription({ described, noun, complements, negated, phase: 'hold', time, dates: [], quote: sentence }, ledger);
}
