import { compact, uniq } from 'es-toolkit';
import type { Draft } from '../../src/domain/dream/derived.ts';
import { placeOf } from '../../src/domain/passages/wording.ts';
import { shorten } from '../../src/domain/text/shorten.ts';
import type { Entry } from '../../src/memory/corpus/entry.ts';
import { type Material, sentencesIn } from '../../src/memory/summaries/material.ts';
import { situate } from './prompts/situate.ts';
import { workThrough } from './work/assignments.ts';
import { shown } from './work/model-client.ts';
import type { PassContext } from './work/pass-context.ts';

const LONGEST_OPENING = 200;
/** In terms. A shorter turn is found through its neighbours already. */
const SHORTEST_TURN = 20;
const IMPORTANCE = 2;

/** A line that places a passage in its document. The two are indexed together, and a match leads to the passage. */
export async function contextualise(context: PassContext): Promise<void> {
  const view = await context.read.view();
  const withModel = context.engine.languageModel !== undefined;
  // A title is indexed with each of its passages when they are written, so rules have nothing to add to it.
  const needsIt = (entry: Entry): boolean =>
    view.beside(entry, -1) !== undefined &&
    (entry.role ? withModel && entry.length >= SHORTEST_TURN : withModel || !entry.topic);
  const openings = new Map(view.entries.toReversed().map((entry) => [entry.thread, entry]));
  const wanted = view.entries.filter(needsIt).map((entry) => {
    const others = compact([openings.get(entry.thread), view.beside(entry, -2), view.beside(entry, -1)]);
    return { key: entry.id, passageIds: uniq([entry, ...others]).map(({ id }) => id) };
  });
  await workThrough(context, {
    scope: 'context',
    wanted,
    usesModel: true,
    // What a model wrote stays when it is turned off.
    keepsOthers: !withModel,
    compose: ({ key }, [passage, ...others]) => (passage?.id === key ? contextOf(context, passage, others) : []),
  });
}

async function contextOf(context: PassContext, passage: Material, others: Material[]): Promise<Draft[]> {
  const written = await context.modelClient.ask((model) =>
    situate(model, shown(passage), { title: passage.title, others: others.map(shown) }),
  );
  const [first] = others;
  const opening = first && !passage.role && !placeOf(passage) && sentencesIn(first)[0]?.text;
  const text = written ?? (opening && `From a document that begins: ${shorten(opening, LONGEST_OPENING)}`);
  if (!text) return [];
  return [
    {
      form: 'CONTEXT',
      text,
      keywords: [],
      importance: IMPORTANCE,
      indexedWith: passage.text,
      documentId: passage.documentId,
      author: written && context.engine.languageModel?.name,
      sourceIds: [passage, ...others.slice(0, written ? undefined : 1)].map(({ id }) => id),
    },
  ];
}
