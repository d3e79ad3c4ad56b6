import { compact } from 'es-toolkit';
import type { Draft } from '../../src/domain/dream/derived.ts';
import { importanceOf, LASTING } from '../../src/memory/summaries/importance.ts';
import type { Material } from '../../src/memory/summaries/material.ts';
import { mostStatementsIn, restateByRule } from '../../src/memory/summaries/restate.ts';
import { restate } from './prompts/restate.ts';
import { workThrough } from './work/assignments.ts';
import { shown } from './work/model-client.ts';
import type { PassContext } from './work/pass-context.ts';

/** In terms. */
const SHORTEST = 4;

/** Statements that stand alone, with their speakers and dates resolved. A match on one leads to its passage. */
export async function propositions(context: PassContext): Promise<void> {
  const view = await context.read.view();
  const wanted = view.entries
    // An assistant may be guessing, or repeating what it recalled.
    .filter(({ role, length, traits }) => role !== 'ASSISTANT' && length >= SHORTEST && traits.asking < 1)
    .map((entry) => ({ key: entry.id, passageIds: compact([entry, view.beside(entry, -1)]).map(({ id }) => id) }));
  await workThrough(context, {
    scope: 'statement',
    wanted,
    usesModel: true,
    compose: ({ key }, [passage, ...before]) => (passage?.id === key ? statementsOf(context, passage, before) : []),
  });
}

async function statementsOf(context: PassContext, passage: Material, before: Material[]): Promise<Draft[]> {
  const common = { form: 'STATEMENT' as const, keywords: [], documentId: passage.documentId };
  const written = await context.modelClient.ask((model) =>
    restate(model, shown(passage), before.map(shown), mostStatementsIn(passage)),
  );
  if (!written?.length)
    return restateByRule(passage).map((text) => ({
      ...common,
      text,
      importance: importanceOf(text),
      sourceIds: [passage.id],
    }));
  return written.map(({ text, importance }) => ({
    ...common,
    text,
    // A decision lasts, whatever the model makes of it.
    importance: importanceOf(text) >= LASTING ? Math.max(importance, LASTING) : importance,
    author: context.engine.languageModel?.name,
    sourceIds: [passage, ...before].map(({ id }) => id),
  }));
}
