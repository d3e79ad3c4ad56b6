// A checkpoint or a core block holds many things, so it loses only what an erasure is about.
import { once, zip } from 'es-toolkit';
import { type Memory, WORKING_KINDS } from '../../domain/memory.ts';
import { lengthOf } from '../../domain/passages/length.ts';
import { setLengths } from '../../graph/documents.ts';
import { rewritePassages } from '../../graph/erasure.ts';
import { setTitle, workingDocumentIds } from '../../graph/redaction.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { piecesOf, withoutSpace } from '../../language/sentences.ts';
import type { Engine } from '../engine.ts';
import { syncJobs } from '../indexing/jobs.ts';
import { type Reach, withVersions } from './reach.ts';
import { changeIn, type Place, type Redaction } from './redaction.ts';
import { ERASED_MARK, redactKey, redactProse, type Spellings, withoutSentencesNaming } from './spellings.ts';
import { saltedDigest } from './tombstones.ts';

/** A quotation may be cut short, so it is known by how it begins. A shorter sentence could be there by chance. */
const QUOTED = { opening: 40, shortest: 12 };

export function redactWorkingMemory(engine: Engine, write: SpaceWrite, names: Spellings): Promise<Redaction[]> {
  return rewrite(engine, write, WORKING_KINDS, {
    title: (title) => redactKey(title, names, saltedDigest(write.salt)),
    text: ({ kind, text }) => (kind === 'CORE_BLOCK' ? withoutSentencesNaming : redactProse)(text, names),
  });
}

/** A hook's checkpoint quotes the conversation, after a label such as "Later: ". */
export async function redactQuotations(engine: Engine, write: SpaceWrite, reaches: Reach[]): Promise<Redaction[]> {
  const said = reaches.flatMap(({ erased }) => erased).filter(({ kind }) => !WORKING_KINDS.includes(kind));
  if (said.length === 0) return [];
  const index = once(() => {
    const sentences = said.flatMap(({ text }) => piecesOf(text.replace(/\s+/g, ' '))).map(withoutSpace);
    return new Set(sentences.flatMap((words) => [words, `${words.slice(0, QUOTED.opening)}…`]));
  });
  const isQuoted = (words: string): boolean =>
    words.length >= QUOTED.shortest && index().has(words.endsWith('…') ? `${words.slice(0, QUOTED.opening)}…` : words);
  const redact = (sentence: string): string => {
    const starts = [0, ...Array.from(sentence.matchAll(/: /g), (found) => found.index + 2)];
    const start = starts.find((at) => isQuoted(withoutSpace(sentence.slice(at))));
    return start === undefined
      ? sentence
      : sentence.slice(0, start) + sentence.slice(start).replace(/\S(?:.*\S)?/s, ERASED_MARK);
  };
  return rewrite(engine, write, ['CHECKPOINT'], {
    title: (title) => title,
    text: ({ text }) => piecesOf(text).map(redact).join(''),
  });
}

async function rewrite(
  { queue }: Engine,
  write: SpaceWrite,
  kinds: string[],
  redact: { title(title: string): string; text(passage: Memory): string },
): Promise<Redaction[]> {
  const { tx, space, journal } = write;
  const redactions: Redaction[] = [];
  for (const { document, versions } of await withVersions(tx, space, await workingDocumentIds(write, kinds))) {
    const { id, title: before = '' } = document;
    const title = redact.title(before);
    const after = versions.map((passage) => ({ ...passage, title, text: redact.text(passage) }));
    const pairs = zip(versions, after).filter(([old, now]) => old.text !== now.text || title !== before);
    if (pairs.length === 0) continue;
    const place = document.kind as Place;
    redactions.push(
      ...changeIn(place, before, title),
      ...pairs.flatMap(([old, now]) => changeIn(place, old.text, now.text)),
    );
    const changed = pairs.map(([, now]) => now);
    const ids = changed.map((passage) => passage.id);
    if (title !== before) await setTitle(write, id, title);
    await rewritePassages(write, changed);
    await setLengths(write, [{ id, length: lengthOf(after.filter(({ expiredAt }) => expiredAt === undefined)) }]);
    queue.enqueue(tx, syncJobs(space, ids));
    journal.note('MEMORY', ids, { after: 'REDACTED' });
  }
  return redactions;
}
