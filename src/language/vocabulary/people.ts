import { type WordSet, wordSet } from './word-set.ts';

export const HONORIFICS: WordSet = wordSet('mr mrs ms mx miss dr prof sir dame rev aunt auntie uncle');

export const FEMALE_NOUNS: WordSet = wordSet(`wife sister mother mum mom daughter aunt auntie niece grandmother grandma
  granddaughter girlfriend fiancée woman girl lady widow actress queen princess mrs ms miss dame sister-in-law
  mother-in-law`);

export const MALE_NOUNS: WordSet = wordSet(`husband hubby brother father dad son uncle nephew grandfather grandpa
  grandson boyfriend fiancé man boy guy widower king prince mr sir brother-in-law father-in-law`);

const COMPANIONS: WordSet = wordSet(`friend buddy pal mate colleague coworker co-worker teammate classmate
  roommate flatmate housemate neighbour neighbor cousin partner spouse child kid baby toddler parent sibling twin boss
  supervisor mentor landlord landlady client customer person student ex`);

/** Offices that a name can stand before or own: "Varnholt CEO Odile", "the CEO of Varnholt". */
export const OFFICES: WordSet = wordSet(`ceo cto cfo coo cio cmo cpo ciso vp svp president vice-president chairman
  chairwoman director officer executive employee spokesman spokeswoman spokesperson editor editor-in-chief dean
  principal rector treasurer`);

/** Job words that are hardly ever surnames, so that a capital doesn't make them part of a name. */
export const TITLES: WordSet = new Set([
  ...OFFICES,
  ...wordSet(`manager professor engineer secretary analyst designer scientist developer architect consultant
    lecturer researcher coordinator administrator specialist founder co-founder head lead fellow`),
]);

export const TITLE_MODIFIERS: WordSet = wordSet(`chief senior junior vice deputy assistant associate acting interim
  managing general prime staff software product project program programme data technical technology financial operating
  marketing sales engineering research creative art design operations account visiting former`);

export const JOBS: WordSet = new Set([
  ...TITLES,
  ...wordSet(`nurse doctor physician surgeon dentist vet midwife paramedic pharmacist therapist physiotherapist
    psychologist teacher tutor instructor trainer coach librarian curator chef cook baker barista bartender waiter
    waitress cashier clerk receptionist assistant associate accountant auditor lawyer solicitor attorney paralegal
    counsel banker trader broker teller recruiter programmer tester mechanic electrician plumber carpenter welder
    driver pilot guard intern apprentice trainee contractor worker staffer operator planner buyer agent adviser advisor
    counsellor counselor journalist reporter correspondent columnist writer copywriter producer presenter photographer
    illustrator animator translator postdoc supervisor foreman rep representative salesman saleswoman marketer pm dev
    sre chief attendant dispatcher surveyor inspector actuary caretaker gardener ranger keeper strategist`),
]);

/** When one of these joins something, it is a team, a band or a party. */
export const PLAYERS: WordSet =
  wordSet(`player footballer cricketer athlete goalkeeper defender midfielder winger striker
  forward pitcher quarterback linebacker cyclist racer singer musician guitarist bassist drummer vocalist rapper
  politician activist soldier`);

export const PERSON_NOUNS: WordSet = new Set([
  ...COMPANIONS,
  ...FEMALE_NOUNS,
  ...MALE_NOUNS,
  ...JOBS,
  ...PLAYERS,
  ...wordSet(`actor author poet novelist painter artist sculptor composer filmmaker historian philosopher scholar
    mathematician physicist chemist biologist economist businessman businesswoman entrepreneur diplomat judge priest
    bishop minister senator governor`),
]);

export const EMPLOYMENTS: WordSet = wordSet(`job role position post gig internship apprenticeship professorship
  employment work`);

export const DEGREES: WordSet = wordSet(`degree doctorate phd ph.d. mba ba b.a. bs b.s. bsc ma m.a. ms m.s. msc mfa llb
  llm jd j.d. md m.d. master master's masters bachelor bachelor's diploma education study undergrad`);

export const FORMER: WordSet = wordSet('former ex late previous old then retired onetime one-time');

/** With one of these, a description is of someone who doesn't hold the role, or not yet. */
export const UNREAL: WordSet =
  wordSet(`future prospective potential possible aspiring would-be soon-to-be next incoming fictional
  imaginary fake alleged supposed dream ideal honorary`);

export const RANKS: WordSet = wordSet('king queen prince princess duke duchess count countess earl baron regent');

const SYNONYMS = `mother mum mom mam mummy mommy, father dad daddy, grandmother grandma gran granny nan,
  grandfather grandpa grandad granddad, husband hubby, brother bro, sister sis, aunt auntie, boss manager supervisor,
  friend buddy pal mate, colleague coworker co-worker teammate, roommate flatmate housemate, neighbour neighbor,
  child children kid, dog puppy, cat kitten`;

/** By noun, the kind of relative, companion or pet that it names. */
export const RELATIVES: ReadonlyMap<string, string> = new Map(
  [...FEMALE_NOUNS, ...MALE_NOUNS, ...COMPANIONS, ...SYNONYMS.split(',')]
    .map((nouns) => [...wordSet(nouns)])
    .filter(([noun = '']) => !HONORIFICS.has(noun) || /^(?:aunt|uncle)$/.test(noun))
    .flatMap((nouns) => nouns.map((noun) => [noun, `<${nouns[0]}>`] as const)),
);
