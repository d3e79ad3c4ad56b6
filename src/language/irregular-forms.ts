import { indexTerms } from './terms.ts';

/** Forms that stemming doesn't join. Those that are more often another word, as "rose" and "bit" are, are left out. */
const FAMILIES = `become became, begin began begun, bend bent, bite bitten, bleed bled, blow blew blown, break broke broken,
  breed bred, bring brought, build built, burn burnt, buy bought, catch caught, choose chose chosen, come came, deal dealt,
  dig dug, draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed,
  feel felt, fight fought, find found, flee fled, fly flew flown, forbid forbade forbidden, forget forgot forgotten,
  forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given, go goes went gone, grow grew grown,
  hang hung, hear heard, hide hid hidden, hold held, keep kept, know knew known, lay laid, lead led, learn learnt,
  leave left, lend lent, lose lost, make made, mean meant, meet met, overcome overcame, pay paid, rebuild rebuilt,
  rewrite rewrote rewritten, ride rode ridden, ring rang rung, rise risen, run ran, say said, see saw seen, seek sought,
  sell sold, send sent, shake shook shaken, shoot shot, show shown, sing sang sung, sink sank sunk, sit sat, sleep slept,
  speak spoke spoken, spend spent, spin spun, stand stood, steal stole stolen, stick stuck, strike struck, swear swore sworn,
  swim swam swum, take took taken, teach taught, tear tore torn, tell told, think thought, throw threw thrown,
  undergo underwent undergone, understand understood, wake woke woken, wear wore worn, win won,
  withdraw withdrew withdrawn, write wrote written,
  child children, foot feet, knife knives, man men, mouse mice, person people, shelf shelves, tooth teeth, wife wives,
  woman women`;

const FORMS = new Map(
  FAMILIES.split(',')
    .map(indexTerms)
    .flatMap((forms) => forms.map((form) => [form, forms] as const)),
);

/** The terms that count as this one, itself included. */
export function formsOf(term: string): readonly string[] {
  return FORMS.get(term) ?? [term];
}
