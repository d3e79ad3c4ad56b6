import type { Apposition } from '../syntax/appositions.ts';
import type { Clause } from '../syntax/clause.ts';
import { readTail } from '../syntax/complements.ts';
import type { Sentence } from '../syntax/parse.ts';
import { TASTE_VERBS } from '../words/frames.ts';
import { categorise, noteTeam } from './categories.ts';
import { readCopula } from './copulas.ts';
import { readEllipsis } from './ellipsis.ts';
import { readAllergy, readFirstOrLastDay, readHome, readOpeningDescription, readOwnJob } from './idioms.ts';
import type { Ledger } from './ledger.ts';
import { readNames } from './names.ts';
import { readDescription } from './noun-claims.ts';
import { readCompound, readLife } from './origins.ts';
import type { Side } from './sides.ts';
import { readVerb } from './verb-claims.ts';

/** Records the names and the claims of one sentence. */
export function readSentence(sentence: Sentence, ledger: Ledger): void {
  const { discourse } = ledger;
  const statedUntil = Math.min(sentence.askedFrom, sentence.doubtedFrom);
  const stated = sentence.phrases.filter((phrase) => phrase.kind === 'noun').filter(({ from }) => from < statedUntil);
  readNames(sentence, discourse.cast);
  const appositions = sentence.appositions.filter((apposition) => isTakenForGranted(apposition, sentence));
  const described = appositions.map(({ named, description }) => categorise(named, description, ledger));
  for (const noun of stated) readLife(noun, sentence, ledger);
  for (const noun of stated) noteTeam(noun, ledger);
  discourse.enter(sentence);
  appositions.forEach(({ named, description, following }, at) => {
    const { complements, dates } = readTail(following);
    const time = dates.some(({ marker }) => marker === 'from' || marker === 'until') ? 'past' : 'present';
    const tense = {
      phase: 'hold',
      time,
      dates: dates.filter(({ marker }) => marker !== '' && marker !== 'on'),
    } as const;
    readDescription(
      { ...tense, described: described[at] ?? named, noun: description, complements, quote: sentence },
      ledger,
    );
  });
  for (const noun of stated) readCompound(noun, noun, sentence, ledger);
  for (const clause of sentence.clauses) {
    if (!clause.asserted || clause.verb.modal || clause.verb.from >= statedUntil) continue;
    if (clause.source === 'none' && isHeadline(sentence)) continue;
    const subjects = subjectsOf(clause, ledger);
    readCopula(clause, subjects, sentence, ledger);
    readAllergy(clause, subjects, ledger);
    readHome(clause, subjects, ledger);
    readEllipsis(clause, subjects, ledger);
    readVerb(clause, subjects, ledger);
  }
  if (stated.length === 0) return;
  if (sentence.clauses[0]?.asserted ?? true) readOpeningDescription(sentence, ledger);
  if (statedUntil >= sentence.to) readFirstOrLastDay(sentence, ledger);
  for (const noun of stated) readOwnJob(noun, sentence, ledger);
}

/** Even a question or a wish takes "my wife Jorun" for granted. A story doesn't, nor does "Is my boss Odile?" */
function isTakenForGranted(
  { named, description }: Apposition,
  { askedFrom, doubtedFrom, isFiction, tokens }: Sentence,
): boolean {
  if (named.from < Math.min(askedFrom, doubtedFrom)) return true;
  const isQueried = tokens.some((token, at) => token.lemma === 'be' && tokens[at + 1]?.from === description.from);
  return !isFiction && !isQueried && /^(?:my|our)$/.test(description.owner?.head.word ?? '');
}

function subjectsOf(clause: Clause, { discourse }: Ledger): Side[] {
  if (clause.subjects.some(({ determiner }) => determiner === 'no' || determiner === 'neither')) return [];
  if (clause.source !== 'none') return clause.subjects;
  const { verb } = clause;
  // The lines of a note about someone are about them.
  const { voices } = discourse;
  if (voices.heading) return verb.thirdPerson || verb.past || verb.form === 'participle' ? [voices.heading] : [];
  if (discourse.protagonist) return verb.thirdPerson || verb.form === 'participle' ? [discourse.protagonist] : [];
  if (voices.isElsewhere || verb.thirdPerson || !/^(?:|,|and|but|:|-|so)$/.test(clause.link)) return [];
  const isOrder =
    verb.form === 'plain' &&
    !(TASTE_VERBS.has(verb.key) && verb.key !== 'enjoy') &&
    !verb.adverbs.some((adverb) => /^(?:still|now|currently|also|longer)$/.test(adverb));
  const isWarning =
    verb.negated &&
    verb.hasAuxiliary &&
    !verb.past &&
    !verb.perfect &&
    !TASTE_VERBS.has(verb.key) &&
    !clause.adverbs.includes('anymore');
  return isOrder || isWarning ? [] : voices.speaking;
}

/** "Love Songs" drops no "I". */
function isHeadline({ tokens }: Sentence): boolean {
  const [verb, object] = tokens;
  return (
    tokens.length === 2 && verb?.word === verb?.lemma && TASTE_VERBS.has(verb?.word ?? '') && object?.tag === 'NAME'
  );
}
