// A short way to write assertions: `object start..end`, then any of `@said`, `!` (asserted), `~` (used to), `+` (also)
// `=detail` and `#place in one document`. `object/predicate/subject` overrides the row's predicate and subject.
import { derive } from '../../src/domain/facts/derive/derive.ts';
import { World } from '../../src/domain/facts/world.ts';
import { parseMoment } from '../../src/domain/moment.ts';
import { builtIn } from '../../src/language/predicates/built-in.ts';

const period = (text) => (text ? parseMoment('date', text) : undefined);

export function assertionsOf(rowPredicate, text) {
  return text.split('; ').map((written, at) => {
    const [head, ...words] = written.split(' ');
    const [objectId, predicate = rowPredicate, subjectId = 'someone'] = head.split('/');
    const after = (sign) => words.find((word) => word.startsWith(sign))?.slice(1);
    const [from, to] = words.find((word) => word.includes('..'))?.split('..') ?? [];
    return {
      ...{ id: `a${at}`, subjectId, predicate, objectId, detail: after('='), from: period(from), to: period(to) },
      ...{ ended: words.includes('~'), also: words.includes('+'), observed: period(after('@') ?? '2026-06-15') },
      ...{
        origin: words.includes('!') ? 'ASSERTED' : 'GRAMMAR',
        documentId: 'note',
        sequence: after('#'),
        digest: '',
        recordedAt: at,
      },
    };
  });
}

export function believe(assertions, definitions = []) {
  return derive(assertions, { ...new World(definitions, builtIn).at(0), nameOf: (id) => id });
}

const day = (bound) =>
  bound
    ? new Date(bound.occurredAt)
        .toISOString()
        .split('T')[0]
        .replace(/(-01){1,2}$/, '')
    : '';

/** By start. `?` marks a disputed fact, and `not-` a dislike. */
export function show(beliefs) {
  const lines = beliefs.map(({ predicate, objectId, from, to, detail, disputed }) => ({
    start: from?.occurredAt ?? Number.MIN_SAFE_INTEGER,
    text: `${predicate === 'dislikes' ? 'not-' : ''}${objectId} ${day(from)}..${day(to)}${disputed ? '?' : ''}${detail ? ` =${detail}` : ''}`,
  }));
  return lines
    .sort((a, b) => a.start - b.start || a.text.localeCompare(b.text))
    .map(({ text }) => text)
    .join(', ');
}
