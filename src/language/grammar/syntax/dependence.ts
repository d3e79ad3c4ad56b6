import { VOUCHING } from '../../vocabulary/moods.ts';
import { PERSON_NOUNS } from '../../vocabulary/people.ts';
import type { Clause } from './clause.ts';
import { type Noun, nounAt, type Phrase, type Verb } from './phrase.ts';

const NARRATING_LINKS = /^(?:after|before|while|and|,|since|upon|then)$/;

/** Settles what a clause owes to those before it: its subject, its auxiliaries, and whether it is asserted. */
export function depend(clause: Clause, previous: Clause, earlier: Clause[], phrases: Phrase[]): void {
  if (clause.source === 'shared') share(clause, previous, earlier, phrases);
  else if (clause.source === 'relative') relate(clause, previous);
  else if (/^(?:|that|how|why|what)$/.test(clause.link) && !startsAfresh(clause, previous)) {
    clause.asserted = vouches(previous) || isReminder(previous);
  } else if (/^(?:and|or|where|which|:)$/.test(clause.link)) clause.asserted = previous.asserted && !isOrder(previous);
}

/** In "Varnholt is a maker of pumps based in Hull" the clause is about Varnholt. */
function relate(clause: Clause, previous: Clause): void {
  const [host] = clause.subjects;
  const [description] = previous.complements;
  const isCopula = previous.verb.key === 'be' && description?.role === 'object' && !description.nouns[0]?.name;
  const isOwnNoun = description?.nouns.at(-1)?.head === host?.head;
  const isOtherPerson = PERSON_NOUNS.has(host?.head.lemma ?? '') && !isOwnNoun;
  if (
    isCopula &&
    host &&
    !host.name &&
    !host.apposed &&
    !isOtherPerson &&
    (isOwnNoun || clause.verb.key.startsWith('be ') || clause.link === 'who')
  ) {
    clause.subjects = previous.subjects;
  }
  clause.asserted = isFirm(previous) || (host?.name !== undefined && previous.asserted);
}

/** Chat often runs two sentences together with nothing between them. */
function startsAfresh({ link, subjects }: Clause, previous: Clause): boolean {
  const last = previous.complements.at(-1)?.nouns[0];
  const isComplete = previous.dates.length > 0 || (last?.name !== undefined && last.governor !== undefined);
  return link === '' && isComplete && previous.asserted && subjects[0]?.head.word === 'i';
}

/** "Aurel says" does. "They say" and "a note saying" don't. */
function vouches(clause: Clause): boolean {
  const { verb, subjects } = clause;
  const isHearsay = subjects.some(
    ({ head, name }) => !name && /^(?:they|people|some|someone|somebody|everyone|it|rumou?r|legend)$/.test(head.word),
  );
  const isTelling = /^(?:say|tell|mention)$/.test(verb.key);
  return (
    VOUCHING.has(verb.key) &&
    isFirm(clause) &&
    !(isTelling && (isHearsay || verb.progressive || verb.form === 'gerund'))
  );
}

function isFirm(clause: Clause): boolean {
  return clause.asserted && !clause.verb.modal && !clause.verb.negated && !isOrder(clause);
}

function isOrder({ source, verb }: Clause): boolean {
  return source === 'none' && verb.form === 'plain';
}

function isReminder({ source, verb }: Clause): boolean {
  return source === 'none' && (verb.negated ? verb.key === 'forget' : /^(?:remember|note)$/.test(verb.key));
}

/** A verb with no subject of its own takes one, and with no auxiliary of its own takes those too. */
function share(clause: Clause, previous: Clause, earlier: Clause[], phrases: Phrase[]): void {
  const { verb, link } = clause;
  const main = earlier.findLast(({ source }) => source !== 'relative');
  const resumes = previous.source === 'relative' && (link !== 'and' || previous.verb.form !== 'finite');
  const donor = resumes ? main : previous;
  if (!donor) {
    // All the clauses so far have interrupted this one: "Jorun, who lives in Hull, works…"
    const subject = phrases.find((phrase): phrase is Noun => phrase.kind === 'noun' && !phrase.governor);
    Object.assign(clause, { source: 'own', subjects: subject ? [subject] : [] });
    return;
  }
  clause.subjects = donor.subjects;
  if (donor.source === 'none') clause.source = 'none';
  clause.asserted = donor.asserted && (link !== '' || verb.form === 'participle') && link !== 'or';
  if (verb.form === 'gerund') {
    clause.asserted &&= NARRATING_LINKS.test(link) && isFirm(donor) && donor.subjects.length > 0;
    clause.verb = { ...verb, form: 'finite', past: donor.verb.past, progressive: !donor.verb.past };
  } else if (!verb.hasAuxiliary && link !== 'but') clause.verb = underAuxiliariesOf(donor.verb, verb);
  if (verb.form === 'participle' && link === ',' && isDescribed(phrases, verb, donor)) clause.subjects = [];
}

/** "might quit and move", "used to row and sing" */
function underAuxiliariesOf(donor: Verb, verb: Verb): Verb {
  const isBare = verb.form === 'plain';
  return {
    ...verb,
    modal: verb.modal || (donor.modal && (isBare || donor.perfect || verb.form === 'participle')),
    ...(isBare && donor.phase === 'end' && { phase: 'end', past: true }),
    ...(verb.form === 'participle' && { past: donor.past }),
  };
}

/** In "met Aurel, born in Hull" the participle may be about either of them. */
function isDescribed(phrases: Phrase[], verb: Verb, donor: Clause): boolean {
  const host = nounAt(phrases, phrases.indexOf(verb) - 2);
  return host?.name !== undefined && !donor.verb.key.startsWith('be');
}

/** "Born in Hull, she…", "After leaving Varnholt, he…" */
export function lendSubjectToOpener(clauses: Clause[]): void {
  const main = clauses.find(({ source }) => source === 'own');
  const [opener] = clauses;
  if (opener?.source !== 'none' || (opener.verb.form !== 'participle' && opener.verb.form !== 'gerund')) return;
  const isGerund = opener.verb.form === 'gerund';
  if (!main) {
    // A gerund that is followed by a bare verb is its subject: "Living in Hull would be fun".
    if (isGerund && clauses[1]?.link === '') opener.asserted = false;
    return;
  }
  main.asserted ||= main.link === '' && !isGerund;
  for (const clause of clauses.slice(0, clauses.indexOf(main))) {
    Object.assign(clause, { source: 'shared', subjects: main.subjects, to: main.to });
    if (!isGerund) continue;
    clause.asserted =
      /^(?:after|before|while|since|upon)$/.test(opener.link) && isFirm(main) && (main.verb.past || main.verb.perfect);
    clause.verb = { ...clause.verb, form: 'finite', past: true, progressive: false };
  }
}
