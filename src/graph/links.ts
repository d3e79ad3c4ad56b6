import { uniq } from 'es-toolkit';
import { normalName } from '../domain/entities/names.ts';
import { only, type Runner } from './graph.ts';
import { type View, viewParameter } from './timelines.ts';

export interface LinkLeads {
  memoryIds: string[];
  /** These and `entityIds` lead to facts, and the rest says which facts are asked for. */
  names: string[];
  entityIds: string[];
  predicates: string[];
  terms: string[];
}

interface LinkedFact {
  /** The entity at its far end. */
  otherId: string;
  asked: boolean;
  /** Its latest. An asserted one has no memory. */
  grounds: { observedAt: number; memoryId?: string }[];
}

export interface LinkedEntity {
  id: string;
  name: string;
  /** The leading memories that mention it, or whose document is about it. */
  leads: { memoryId: string; isTopic: boolean }[];
  /** The documents that are about it. */
  documentIds: string[];
  /** The memories that mention it, or none if it is a hub. */
  memoryIds: string[];
}

export interface Links {
  facts: LinkedFact[];
  entities: LinkedEntity[];
}

interface Row {
  facts: [string, boolean, [number, string | undefined][]][];
  entities: [string, string, [string, boolean][], string[], string[]][];
}

const LIMITS = { mostFacts: 12, mostHolders: 30 };

export async function linksFrom(
  runner: Runner,
  space: string,
  view: View,
  { names, ...leads }: LinkLeads,
): Promise<Links> {
  const parameters = {
    space,
    view: viewParameter(view),
    normalNames: uniq(names.map(normalName)),
    ...leads,
    ...LIMITS,
  };
  const { facts, entities } = only(await runner.run<Row>('recall/links', parameters));
  return {
    facts: facts.map(([otherId, asked, grounds]) => ({
      otherId,
      asked,
      grounds: grounds.map(([observedAt, memoryId]) => ({ observedAt, memoryId })),
    })),
    entities: entities.map(([id, name, pairs, documentIds, memoryIds]) => ({
      id,
      name,
      leads: pairs.map(([memoryId, isTopic]) => ({ memoryId, isTopic })),
      documentIds,
      memoryIds,
    })),
  };
}
