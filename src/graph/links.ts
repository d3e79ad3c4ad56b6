import { uniq } from 'es-toolkit';
import { normalName } from '../language/names.ts';
import type { Runner } from './graph.ts';
import { type View, viewParameter } from './timelines.ts';

export interface FactLeads {
  /** These and `entityIds` lead to facts, and the rest says which facts are asked for. */
  names: string[];
  entityIds: string[];
  predicates: string[];
  terms: string[];
}

export interface LinkedFact {
  /** The entity at its far end. */
  otherId: string;
  asked: boolean;
  /** Its latest. An asserted one has no memory. */
  evidence: { observedAt: number; memoryId?: string }[];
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

const LIMITS = { mostFacts: 12, mostHolders: 30 };

export function namedFacts(
  runner: Runner,
  space: string,
  view: View,
  { names, ...leads }: FactLeads,
): Promise<LinkedFact[]> {
  const named = { normalNames: uniq(names.map(normalName)), ...leads };
  return runner.run('recall/named-facts', { space, view: viewParameter(view), ...named, ...LIMITS });
}

export function linksFrom(
  runner: Runner,
  space: string,
  leads: { memoryIds: string[]; entityIds: string[] },
): Promise<LinkedEntity[]> {
  return runner.run('recall/links', { space, ...leads, ...LIMITS });
}
