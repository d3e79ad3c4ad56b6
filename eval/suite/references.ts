import { type Space, type SuiteDocument, spokenTurns } from './format.ts';

/** What a hit can be: a text, or a turn. */
const itemsOf = ({ id, turns }: SuiteDocument): string[] => (turns ? spokenTurns(turns).map((turn) => turn.id) : [id]);

function* repeatedIds(documents: SuiteDocument[]): Generator<string> {
  const seen = new Set<string>();
  for (const [index, { id, turns = [] }] of documents.entries()) {
    for (const name of [id, ...turns.map((turn) => turn.id)]) {
      if (seen.has(name)) yield `documents[${index}]: the id "${name}" is used twice`;
      seen.add(name);
    }
  }
}

function* unknownIds(field: string, ids: string[], known: string[], expected: string): Generator<string> {
  for (const id of ids) if (!known.includes(id)) yield `${field}: "${id}" is no ${expected}`;
}

/** Ids that are ambiguous or name nothing. Each would lower the figures with no fault of the server's. */
export function* brokenReferences({ documents, steps = [], questions }: Space): Generator<string> {
  yield* repeatedIds(documents);
  const stored = [...documents];
  let items = documents.flatMap(itemsOf);
  for (const [index, { remember = [], erase = [] }] of steps.entries()) {
    stored.push(...remember);
    const known = [...items, ...stored.map(({ id }) => id)];
    yield* unknownIds(`steps[${index}].erase`, erase, known, 'document or turn that is stored by then');
    const gone = new Set([...erase, ...stored.filter(({ id }) => erase.includes(id)).flatMap(itemsOf)]);
    items = [...items, ...remember.flatMap(itemsOf)].filter((id) => !gone.has(id));
  }
  for (const [index, question] of questions.entries()) {
    for (const field of ['gold', 'rivals', 'stale', 'holds'] as const)
      yield* unknownIds(
        `questions[${index}].${field}`,
        question[field] ?? [],
        items,
        'text or turn that this space holds',
      );
  }
}
