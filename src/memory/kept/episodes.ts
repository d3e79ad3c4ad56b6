import { minBy } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import { type EpisodeEvent, readEpisode, writeEpisode } from '../../domain/kept/episode.ts';
import type { Kept, Valence } from '../../domain/kept/kept.ts';
import { checkList, LIMITS } from '../../domain/limits.ts';
import { occurrenceOf, occurringAt, readMoment } from '../../domain/moment.ts';
import type { Engine } from '../engine.ts';
import { checkItem, checkKept, checkProse, type KeptInput, needed, type Optional, occurrenceIn } from './input.ts';
import { held, keep, writing } from './write.ts';

interface EventInput {
  text: string;
  decision: boolean;
  occurredAt?: string | null;
}

export type EpisodeInput = KeptInput &
  Optional<{ summary: string; valence: Valence; events: EventInput[]; documentIds: string[] }>;

function checkEpisode(input: EpisodeInput): void {
  checkKept(input);
  checkProse('summary', input.summary);
  checkList('documentIds', input.documentIds, LIMITS.events);
  checkList('events', input.events, LIMITS.events);
  for (const [at, { text, occurredAt }] of (input.events ?? []).entries()) {
    checkItem(`events[${at}].text`, text);
    readMoment(`events[${at}].occurredAt`, occurredAt);
  }
}

export function saveEpisode(engine: Engine, author: Author, given: EpisodeInput): Promise<Kept> {
  checkEpisode(given);
  return writing(engine, author, given, async (write, input) => {
    const { id, version, tags, sourceIds, documentIds } = input;
    const old = id == null ? undefined : await held(write, ['EPISODE'], id, version);
    const before = old && readEpisode(old);
    const title = needed('title', input.title ?? old?.title);
    const timeZone = input.timeZone ?? old?.timeZone;
    const stated = occurrenceIn({ ...input, timeZone });
    const added = (input.events ?? []).map(({ text, decision, occurredAt }): EpisodeEvent => {
      const time = readMoment('occurredAt', occurredAt, timeZone) ?? stated ?? occurringAt(write.now, timeZone);
      return { ...occurrenceOf(time), text, decision };
    });
    const events = [...(before?.events ?? []), ...added];
    checkList('events, with those that it has,', events, LIMITS.events);
    return keep(write, 'EPISODE', old, {
      ...{ title, tags, timeZone, sourceIds, documentIds },
      words: writeEpisode(title, { summary: input.summary ?? before?.summary, events }),
      occurrence: stated ?? old ?? minBy(events, ({ occurredAt }) => occurredAt),
      keeping: { valence: input.valence ?? old?.valence ?? 'NEUTRAL' },
    });
  });
}
