import { type WordSet, wordSet } from './word-set.ts';

/** From one of these to the end of its sentence, nothing is stated. */
export const DOUBTS: WordSet = wordSet(`if unless whether maybe perhaps probably possibly presumably apparently
  supposedly allegedly reportedly purportedly hopefully ideally hypothetically theoretically assuming supposing suppose
  imagine pretend rumour rumor rumoured rumored someday falsely wrongly mistakenly example e.g. myth false untrue lest
  according`);

/** These take back the sentence that they stand in, or the one before if they stand alone. */
export const RETRACTIONS: WordSet = wordSet('kidding joking jk sarcasm');

/** What follows "in the", "in my" or "write a" here is made up. */
export const FICTIONS: WordSet = wordSet(`story novel tale film movie show series episode play game campaign dream
  script screenplay poem scene fiction fanfic scenario universe sequel plot roleplay role-play sitcom book draft`);

/** A sentence that opens with one of these makes up the rest of the passage. */
export const MAKE_BELIEVE: WordSet = wordSet('imagine pretend suppose hypothetically roleplay role-play translate act');

export const CHARACTERS: WordSet = wordSet('protagonist character hero heroine villain narrator persona');

/** Verbs whose clause is as true as they are. After any other, such as "think" or "hope", it is not stated. */
export const VOUCHING: WordSet = wordSet(`know learn realise realize discover find_out remember note mention say tell
  announce confirm reveal turn_out be_glad be_happy be_proud be_thrilled be_excited be_sad be_sorry be_lucky be_grateful
  be_pleased be_delighted`);

export const GREETINGS: WordSet = wordSet(`hi hey hello hiya dear thanks thank thx cheers congrats congratulations bye
  goodbye welcome sorry morning evening wow yeah yep yup yes nope ok okay oh ah aw aww awww ooh hmm um uh haha hahaha
  hehe lol omg btw fyi ps tbh imo ugh yay woah whoa woohoo oof gosh regards please well anyways phew mmm yo yoohoo
  woo-hoo y'all c'mon`);

export const MODALS: WordSet = wordSet('can could may might must shall should will would ought');
