import { HistoryDocument } from '../../client/generated.ts';
import { dayOf } from '../../domain/text/day-of.ts';
import { command } from '../command.ts';
import { KNOWN_AT, phrase, TIME_ZONE, toggle } from '../inputs.ts';
import { indented } from '../output.ts';
import { joined, styled } from '../style.ts';

export const historyCommand = command({
  name: 'history',
  summary: 'show what has been said of something over time',
  examples: ['history my rent', 'history the staging database --ids'],
  inputs: {
    of: phrase('<words...>', 'what it is about'),
    knownAt: KNOWN_AT,
    timeZone: TIME_ZONE,
    ids: toggle('--ids', 'show the ids of the passages, and of their replacements'),
  },
  run: ({ ids: _, ...values }, { ask }) => ask(HistoryDocument, values),
  show: ({ statements }, { ids }) =>
    statements.length === 0
      ? ['Nothing was found.']
      : statements.flatMap(({ quote, current, memory, replacement }) => [
          joined(
            ' · ',
            styled('cyan', dayOf(memory.occurredAt)),
            memory.speaker,
            current ? styled('green', 'current') : styled('yellow', 'replaced'),
            ids && styled('dim', memory.id),
            ids && replacement && styled('dim', `replacement ${replacement.id}`),
          ),
          indented(quote),
        ]),
  notes: ({ lowConfidence, statements }) => [
    lowConfidence && statements.length > 0 && 'this may be about something else.',
  ],
});
