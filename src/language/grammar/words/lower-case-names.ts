import { GREETINGS } from '../../vocabulary/moods.ts';
import { PERSON_NOUNS } from '../../vocabulary/people.ts';
import { GROUPS, ORGANIZATION_WORDS, PETS, SCHOOLS } from '../../vocabulary/things.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import { isCoinage } from './capitals.ts';
import { isListedName } from './names.ts';
import { isInDictionary } from './tagger.ts';
import { isCapitalised, isOneOf, isTagged, type Token } from './token.ts';

const NO_EMPLOYERS = wordSet(`home night dawn dusk noon midnight lunch lunchtime sea height scale pace speed length
  capacity risk random reception work camp ground level depth distance runtime`);
const BEFORE_NAME = wordSet('at in to for from by joined left quit married founded and but , is');

/**
 * Someone who types no capitals still writes names: words that aren't in the dictionary, where a name would stand.
 * As they may be slips of the finger, they are doubtful.
 */
export function markLowerCaseNames(sentence: Token[]): void {
  if (sentence.some((token, at) => at > 0 && isCapitalised(token))) return;
  sentence.forEach((token, at) => {
    if (!isTagged(token, 'NOUN', 'ADJ', 'VERB') || !/^\p{Ll}{2,}$/u.test(token.text)) return;
    if (!isName(token, sentence[at - 1], sentence[at + 1]) && !isEmployer(sentence, at)) return;
    token.tag = 'PROPN';
    token.doubtful = !isListedName(token.word) || isInDictionary(token.word);
  });
}

function isName({ word }: Token, previous: Token | undefined, next: Token | undefined): boolean {
  const continues = isTagged(previous, 'PROPN');
  if (continues && (isInstitution(word) || isListedName(`${previous?.word} ${word}`))) return true;
  if (isListedName(`${word} ${next?.word}`)) return true;
  const isUnknown = !isInDictionary(word) && !isCoinage(word) && !GREETINGS.has(word);
  if (!isUnknown && !isListedName(word)) return false;
  const isIntroduced = [BEFORE_NAME, PERSON_NOUNS, PETS].some((words) => isOneOf(previous, words));
  return !previous || continues || isIntroduced || isInstitution(next?.word ?? '');
}

function isInstitution(word: string): boolean {
  return word !== 'works' && (ORGANIZATION_WORDS.has(word) || SCHOOLS.has(word) || GROUPS.has(word));
}

/** After "works at", a lone noun with no article is a name even if it is in the dictionary. */
function isEmployer(sentence: Token[], at: number): boolean {
  const [verb, preposition, token, next] = [sentence[at - 2], sentence[at - 1], sentence[at], sentence[at + 1]];
  if (!/^work(?:s|ed|ing)?$/.test(verb?.word ?? '') || preposition?.word !== 'at' || token?.tag !== 'NOUN')
    return false;
  const isLone = !isTagged(next, 'NOUN') || isInstitution(next?.word ?? '');
  return isLone && !isInstitution(token.word) && !NO_EMPLOYERS.has(token.word) && !/(?:s|ing)$/.test(token.word);
}
