import type { Span } from '../../../domain/span.ts';
import type { Sense } from '../../predicates/frames.ts';
import type { Sentence } from '../syntax/parse.ts';
import type { Noun } from '../syntax/phrase.ts';
import { readPhrases } from '../syntax/phrases.ts';
import { senseOf } from '../words/frames.ts';
import { GIVEN_NAMES } from '../words/gazetteer.ts';
import { isInDictionary } from '../words/tagger.ts';
import type { Token } from '../words/token.ts';
import type { Ledger } from './ledger.ts';
import type { Side } from './sides.ts';

/** The last is a guess: before a name that could be anyone's, the compound mostly describes a company. */
const BASED: Sense[] = [
  senseOf('located_in', { subject: 'evidentSite', loose: true }),
  senseOf('lives_in', { subject: 'evidentPerson', loose: true }),
  senseOf('located_in', { loose: true }),
];

/** "Hull-based Varnholt", "a Hull-born painter" */
export function readCompound({ words }: Noun, first: Side, quote: Span, ledger: Ledger): void {
  const at = words.findIndex(({ word }) => word === '-based' || word === '-born');
  const name = words[at - 1];
  if (name?.tag !== 'NAME' || words[at]?.text !== words[at]?.word) return;
  const second = ledger.discourse.cast.named(name, true);
  // "Danish-born" and "Web-based" name no place.
  if (isInDictionary(name.word) && second.mention.type !== 'PLACE') return;
  // A person is mostly introduced by a trade: "Hull-based painter Ada Vale".
  const next = words[at + 1];
  const isFirm = next?.tag === 'NAME' && !GIVEN_NAMES.has(next.word.split(' ')[0] ?? '');
  const based = isFirm ? BASED.slice(2) : BASED.slice(0, next ? 3 : 2);
  const senses = words[at]?.word === '-born' ? [senseOf('born_in')] : based;
  senses.some((sense) => ledger.record({ sense, first, second, phase: 'hold', time: 'present', dates: [], quote }));
}

/** The brackets after a name in an encyclopaedia: "(born 3 May 1950 in Hull)", "(1850, Hull – 1920, York)". */
export function readLife({ name, governor }: Noun, sentence: Sentence, ledger: Ledger): void {
  const birth =
    name?.aside &&
    birthIn(name.aside, sentence.clauses[0]?.verb.key === 'be' && name.to <= sentence.clauses[0].verb.from);
  if (!name || !birth || governor === 'of') return;
  const { cast } = ledger.discourse;
  const first = cast.settle(cast.named(name), 'PERSON', false);
  first.isNotable = true;
  const place = birth.find(({ tag }, at) => {
    const before = birth[at - 1]?.word;
    return tag === 'NAME' && (before === 'in' || (before === ',' && birth[at - 2]?.tag === 'DATE'));
  });
  const dates = readPhrases(birth.filter(({ tag }) => tag === 'DATE')).filter((phrase) => phrase.kind === 'date');
  if (place)
    ledger.record({
      sense: senseOf('born_in'),
      first,
      second: cast.named(place, true),
      phase: 'begin',
      time: 'past',
      dates,
      quote: sentence,
    });
}

function birthIn(aside: Token[], isIntroduced: boolean): Token[] | undefined {
  const born = aside.findIndex(({ word }) => word === 'born' || word === 'b');
  const rest = aside.slice(born >= 0 ? born + 1 : aside.findLastIndex(({ word }) => word === ';') + 1);
  const end = rest.findIndex(({ word }) => /^(?:[-–—;]|died)$/.test(word));
  if (born >= 0) return end < 0 ? rest : rest.slice(0, end);
  // Two bare years may as well be those of a war or a newspaper.
  const isLifespan = isIntroduced && rest[0]?.tag === 'DATE' && end > 0 && (rest[0].parts?.length ?? 0) + end > 2;
  return isLifespan ? rest.slice(0, end) : undefined;
}
