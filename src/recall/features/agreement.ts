import { memoize } from 'es-toolkit';
import { sentencesOf } from '../../language/sentences.ts';
import { LISTENER, SOMEONE, SPEAKER, type Subject, subjectOf } from '../../language/subjects.ts';
import type { Entry } from '../../memory/corpus/entry.ts';
import type { Retrieved } from '../candidates/candidates.ts';

/** 1 if a passage is about the person whom the question asks about, -1 if only about others, and 0 if that can't be told. */
export type Agreement = (entry: Entry) => number;

const ASKER = '<asker>';

/** One is the other, or a part of it, as "Tom" is of "Tom Ferris". */
function isSame(a: string, b: string): boolean {
  return ` ${a} `.includes(` ${b} `) || ` ${b} `.includes(` ${a} `);
}

/** Undefined if the question is about nobody. */
export function agreementIn({ question, view, speakers, direct }: Retrieved): Agreement | undefined {
  const nameOf = (speaker: string): string => view.termsOfSpeaker(speaker).join(' ');
  const nicknames = new Map([...speakers].map(([speaker, terms]) => [terms.join(' '), nameOf(speaker)]));
  const known = new Set([
    ...nicknames.keys(),
    ...[...view.speakers.keys()].flatMap((name) => view.termsOfSpeaker(name)),
  ]);
  for (const { traits } of direct.keys()) for (const { person } of traits.subjects) if (person) known.add(person);
  const settled = (subject: Subject): Subject =>
    subject.perhaps && known.has(subject.perhaps) ? { person: subject.perhaps } : subject;

  const subjects = sentencesOf(question.query.replaceAll('’', "'")).map((sentence) => settled(subjectOf(sentence)));
  const subject = subjects.findLast(({ person = SOMEONE }) => person !== LISTENER && person !== SOMEONE);
  if (!subject?.person) return undefined;
  const asked = subject.person === SPEAKER ? ASKER : (nicknames.get(subject.person) ?? subject.person);

  for (const term of asked.split(' ')) known.add(term);
  const personIn = ({ speaker, role }: Entry, person: string | undefined): string | undefined => {
    if (person === LISTENER) return role === 'ASSISTANT' ? ASKER : undefined;
    if (person !== SPEAKER) return person === SOMEONE ? undefined : person && (nicknames.get(person) ?? person);
    if (role === 'ASSISTANT') return undefined;
    // Any of the named speakers may be the asker.
    return speaker ? (asked === ASKER ? undefined : nameOf(speaker)) : ASKER;
  };
  const stated = memoize((entry: Entry): number => {
    let others = false;
    for (const one of entry.traits.subjects) {
      const { person, relative } = settled(one);
      const who = personIn(entry, person);
      if (who && isSame(who, asked) && relative === subject.relative) return 1;
      others ||= who !== undefined || (relative !== undefined && relative !== subject.relative);
    }
    return -Number(others);
  });
  // "He" and "she" are whoever the title or the passage before is about.
  return (entry) => {
    if (stated(entry) !== 0) return stated(entry);
    if (entry.topic && isSame(entry.topic, asked)) return Number(!subject.relative);
    const before = view.beside(entry, -1);
    return before && entry.traits.subjects.some(({ person }) => person === SOMEONE) ? stated(before) : 0;
  };
}
