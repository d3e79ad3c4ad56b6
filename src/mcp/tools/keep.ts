import { z } from 'zod';
import type { Valence } from '../../client/generated-types.ts';
import { citationOf } from '../../domain/citation.ts';
import { badInput } from '../../domain/errors.ts';
import { SaveCardDocument, SaveEpisodeDocument, SaveProcedureDocument } from '../generated.ts';
import { findKept } from '../ids.ts';
import { QUARANTINED } from '../replies/quote.ts';
import { optionalList, optionalText, type Tool, tool } from '../tool.ts';

const FIELDS = {
  card: ['summary', 'keywords'],
  episode: ['summary', 'events', 'decisions', 'valence', 'occurredAt'],
  procedure: ['trigger', 'steps'],
};

export const keep: Tool = tool({
  name: 'keep',
  description:
    'Save more than a statement: a card on one subject (summary, keywords), an episode of work (summary, events, decisions, valence) or a reusable procedure (trigger, steps). Use it after finishing work, or finding a way that works. A new one needs a title; id changes one.',
  effect: 'adds',
  input: {
    kind: z.enum(['card', 'episode', 'procedure']),
    id: optionalText,
    title: optionalText,
    summary: optionalText,
    keywords: optionalList,
    events: optionalList,
    decisions: optionalList,
    valence: z.enum(['positive', 'negative', 'neutral', 'mixed']).optional(),
    trigger: optionalText.describe('When to use it'),
    steps: optionalList,
    occurredAt: optionalText.describe("An episode's start"),
    tags: optionalList,
  },
  run: async ({ kind, id: given, title, tags, ...parts }, connection) => {
    const { request } = connection;
    const stray = Object.entries(parts).find(([name, value]) => value.length > 0 && !FIELDS[kind].includes(name));
    if (stray)
      throw badInput(`The kind ${kind} has no ${stray[0]}. Nothing was saved. Use ${FIELDS[kind].join(', ')}.`);
    const id = given && (await findKept(connection, given, [kind], 'Leave out id to make a new one.'));
    const { summary, keywords, trigger, steps, occurredAt } = parts;
    const events = [
      ...(parts.events ?? []).map((text) => ({ text })),
      ...(parts.decisions ?? []).map((text) => ({ text, decision: true })),
    ];
    const valence = parts.valence?.toUpperCase() as Valence | undefined;
    const common = { id, title, tags };
    const { saved } = await {
      card: () => request(SaveCardDocument, { input: { ...common, summary, keywords } }),
      episode: () => request(SaveEpisodeDocument, { input: { ...common, summary, events, valence, occurredAt } }),
      procedure: () => request(SaveProcedureDocument, { input: { ...common, trigger, steps } }),
    }[kind]();
    return [
      `Saved ${kind} ${citationOf(saved.id)}, version ${saved.version}.`,
      saved.state === 'QUARANTINED' && QUARANTINED,
    ];
  },
});
