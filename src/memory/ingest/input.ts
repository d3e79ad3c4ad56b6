import { badInput, forItem } from '../../domain/errors.ts';
import { checkAtMost, checkList, checkName, checkText, depthOf, LIMITS } from '../../domain/limits.ts';
import type { Role } from '../../domain/memory.ts';
import { checkTimeZone, parseMoment } from '../../domain/moment.ts';

export interface TurnInput {
  key?: string | null;
  text: string;
  speaker?: string | null;
  speakerKey?: string | null;
  role: Role;
  occurredAt?: string | null;
}

export interface DocumentInput {
  key?: string | null;
  formerKey?: string | null;
  title?: string | null;
  text?: string | null;
  turns?: TurnInput[] | null;
  occurredAt?: string | null;
  timeZone?: string | null;
  tags?: string[] | null;
  metadata?: unknown;
}

const SPLIT_IT = 'Split it into several documents.';

/** Checks all that can be checked without knowing what is stored. */
export function checkDocuments(inputs: DocumentInput[]): void {
  checkList('documents', inputs, LIMITS.documentsPerWrite);
  for (const [index, input] of inputs.entries()) forItem('documents', index, () => checkDocument(input));
}

function checkDocument(input: DocumentInput): void {
  const { key, formerKey, title, text, turns, occurredAt, timeZone, tags, metadata } = input;
  checkName('key', key);
  checkName('formerKey', formerKey);
  if (formerKey != null && (key == null || text == null))
    throw badInput('formerKey is given without key and text. Give both, or leave it out.');
  checkName('title', title);
  checkTimeZone('timeZone', timeZone);
  if (occurredAt != null) parseMoment('occurredAt', occurredAt);
  checkTags(tags);
  checkMetadata(metadata);
  if (text != null && turns != null) throw badInput('text and turns are both given. Give one of them.');
  if (text != null) checkContent('text', text);
  checkList('turns', turns, LIMITS.passagesPerWrite);
  checkTurns(turns ?? []);
}

/** From here on JSON writes a number with an exponent, and nobody takes it for exact. */
const LEAST_WITH_EXPONENT = 1e21;

function checkMetadata(metadata: unknown): void {
  checkAtMost('metadata', depthOf(metadata), LIMITS.metadataDepth, 'levels', 'Flatten it.');
  const json = JSON.stringify(metadata ?? null, (_, value: unknown) => {
    const size = typeof value === 'number' ? Math.abs(value) : 0;
    if (size > Number.MAX_SAFE_INTEGER && size < LEAST_WITH_EXPONENT)
      throw badInput(`metadata has a number too long to be kept exactly, about ${value}. Send it as a string.`);
    return value;
  });
  checkAtMost('metadata', json.length, LIMITS.metadataLength, 'characters', 'Put long content in text.');
}

export function checkTags(tags: string[] | null | undefined): void {
  checkList('tags', tags, LIMITS.tags);
  for (const [at, tag] of (tags ?? []).entries()) checkName(`tags[${at}]`, tag);
}

function checkContent(field: string, text: string): void {
  checkText(field, text, LIMITS.textLength, SPLIT_IT);
  // Parsing Markdown costs by the line, and comes before passages can be counted.
  checkAtMost(field, text.split(/\r\n?|\n/).length, LIMITS.textLines, 'lines', SPLIT_IT);
}

function checkTurns(turns: TurnInput[]): void {
  const keys = new Set<string>();
  for (const [at, { key, text, speaker, speakerKey, occurredAt }] of turns.entries()) {
    checkName(`turns[${at}].key`, key);
    checkName(`turns[${at}].speaker`, speaker);
    checkName(`turns[${at}].speakerKey`, speakerKey);
    checkContent(`turns[${at}].text`, text);
    if (occurredAt != null) parseMoment(`turns[${at}].occurredAt`, occurredAt);
    if (key == null) continue;
    if (keys.has(key))
      throw badInput(`turns[${at}].key is also the key of an earlier turn in this list. Give each turn its own.`);
    keys.add(key);
  }
}
