import type { Entry } from '../../../domain/corpus/entry.ts';
import { namesWrittenIn } from '../../../domain/corpus/naming.ts';
import { type Reason, type Scores, valueIn } from '../../../domain/fusion.ts';
import type { Search } from './search.ts';

/** In terms. A turn gains nothing from being longer. */
const FULL_LENGTH = 60;
/** A longer question tells things as it asks. */
const BARE_QUESTION_LENGTH = 25;
/** The lead over an assistant's turn, by what the question is after. */
const VOICE = { life: 5.5, request: 4, other: 2 };
/** As a share of the best match. */
const FAIR_MATCH = 0.25;

const isAssistant = ({ role }: Entry): boolean => role === 'ASSISTANT';

const forTurns = (turn: number, of: (entry: Entry) => number | boolean): Reason => ({
  turn,
  text: 0,
  of: (entry) => Number(of(entry)),
});

/** What makes a turn likely to hold an answer, whatever it is about. */
export function substanceReasons(search: Search, direct: Scores): Record<string, Reason> {
  const { view } = search;
  if (!view.hasTurns) return {};
  return {
    long: forTurns(0.4, ({ length }) => Math.min(Math.log(1 + length) / Math.log(1 + FULL_LENGTH), 1)),
    telling: forTurns(2.3, telling),
    opening: forTurns(0.85, (entry) => !view.beside(entry, -1)),
    dated: forTurns(0.3, ({ told }) => told.length > 0),
    // So that a text and a turn that says something start level.
    written: { turn: 0, text: 3.3, of: () => 1 },
    ...(view.hasAssistant && voiceReasons(search, direct)),
    ...answerReasons(search),
  };
}

function telling({ manner, length }: Entry): number {
  return 1 - manner.asking * Math.min(1, BARE_QUESTION_LENGTH / length);
}

/** An assistant's turns are long and echo the user's words, so they match most questions and answer few. */
function voiceReasons({ question, matches }: Search, direct: Scores): Record<string, Reason> {
  const { personal, request, past, assistantSaid } = question.intent;
  if (assistantSaid) return { assistantVoice: forTurns(1, isAssistant) };
  const onAskersLife = personal && (past || !request);
  const weight = onAskersLife ? VOICE.life : VOICE[request ? 'request' : 'other'];
  // Neither "thanks" nor the question that an assistant answered should pass that answer.
  const own = (entry: Entry): number =>
    Math.min(1, 2 * telling(entry)) * Math.min(1, valueIn(direct)(entry) / FAIR_MATCH);
  // Words that nobody else has used are no echo.
  const echoed = matches.heldAmong((entry) => !isAssistant(entry));
  const original = (entry: Entry): number => Math.min(1, 2 * matches.share(matches.heldBy(entry) & ~echoed));
  return { voice: { turn: weight, text: weight, of: (entry) => (isAssistant(entry) ? original(entry) : own(entry)) } };
}

/** It holds the kind of thing that is asked for. */
function answerReasons({ question: { intent, query }, speakers }: Search): Record<string, Reason> {
  const namesGiven = Math.max(0, namesWrittenIn(query).length - speakers.size);
  return {
    deed: forTurns(0.6, ({ manner }) => intent.past && manner.deed),
    placed: forTurns(1.9, ({ manner }) => intent.place && manner.placed),
    counted: forTurns(1.9, ({ manner }) => intent.amount && manner.counted),
    naming: forTurns(1.6, ({ manner }) => intent.name && manner.names > namesGiven),
  };
}
