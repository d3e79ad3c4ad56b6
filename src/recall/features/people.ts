import type { Entry } from '../../memory/corpus/entry.ts';
import { valueIn } from '../../memory/corpus/scores.ts';
import type { Retrieved } from '../candidates/candidates.ts';
import { agreementIn } from './agreement.ts';
import { creditedTo, type Features, scaledBy, type Value } from './feature.ts';
import { queryLength, singleness, telling } from './measures.ts';

/** As a share of the best match. */
const MATCH = { faint: 0.1, fair: 0.25 };
/** In coverage. It keeps the ratio of two poor matches near 1. */
const SMOOTHING = 0.05;
/** In terms. */
const SAYING_SOMETHING = 8;

const isAssistant = ({ role }: Entry): boolean => role === 'ASSISTANT';

function spokenByNamed({ speakers }: Retrieved): Value | undefined {
  return speakers.size > 0 ? ({ speaker = '' }) => speakers.has(speaker) : undefined;
}

/** How the named speakers' best match compares with the others'. A question may have mixed up who said it. */
function theirShare({ speakers, direct, matches }: Retrieved): number {
  const best = { theirs: 0, others: 0 };
  for (const entry of speakers.size > 0 ? direct.keys() : []) {
    const side = speakers.has(entry.speaker ?? '') ? 'theirs' : 'others';
    best[side] = Math.max(best[side], matches.coverage(entry) * telling(entry));
  }
  return Math.min(1, (best.theirs + SMOOTHING) / (best.others + SMOOTHING)) ** 2;
}

/** An assistant's turns are long and echo the user's words, so they match most questions and answer few. */
function noEcho({ matches, direct }: Retrieved): Value {
  const echoed = matches.heldAmong((entry) => !isAssistant(entry));
  return (entry) =>
    isAssistant(entry)
      ? Math.min(1, 2 * matches.share(matches.heldBy(entry) & ~echoed))
      : // Neither "thanks" nor the question that an assistant answered should pass that answer.
        Math.min(1, 2 * telling(entry)) * Math.min(1, valueIn(direct)(entry) / MATCH.fair);
}

function ownWords({ direct }: Retrieved): Value {
  return (entry) =>
    !isAssistant(entry) &&
    telling(entry) * Math.min(1, entry.length / SAYING_SOMETHING) * Math.min(1, valueIn(direct)(entry) / MATCH.faint);
}

/** For a question about the asker's own life, in a space where an assistant speaks too. */
function ofAsker(retrieved: Retrieved, value: (retrieved: Retrieved) => Value): Value | undefined {
  const { personal, assistant } = retrieved.question.intent;
  return retrieved.view.hasAssistant && personal ? scaledBy(1 - assistant, value(retrieved)) : undefined;
}

/** A sentence that has the question's words, and says them of someone else, is a near miss. */
function aboutNoOther(retrieved: Retrieved): Value | undefined {
  const agreementOf = agreementIn(retrieved);
  return (
    agreementOf &&
    ((entry) => 1 - Number(agreementOf(entry) < 0) * singleness(entry) * retrieved.matches.coverage(entry))
  );
}

/** Who said it, and whom it is about. */
export const PEOPLE: Features = {
  ...creditedTo('CONTEXT', {
    speaker: (retrieved) => scaledBy(theirShare(retrieved) * (1 - queryLength(retrieved)), spokenByNamed(retrieved)),
    speakerAmongMany: (retrieved) =>
      scaledBy(1 - 2 / Math.max(2, retrieved.view.speakers.size), spokenByNamed(retrieved)),
    assistant: ({ view, question }) => view.hasAssistant && scaledBy(question.intent.assistant, isAssistant),
  }),
  ...creditedTo(
    'CONTEXT',
    {
      noEcho: (retrieved) => ofAsker(retrieved, noEcho),
      ownWords: (retrieved) => ofAsker(retrieved, ownWords),
      aboutNoOther,
    },
    { level: true },
  ),
};
