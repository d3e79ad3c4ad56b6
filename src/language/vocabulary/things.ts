import { type WordSet, wordSet } from './word-set.ts';

export const SCHOOLS: WordSet = wordSet(`university college school academy institute polytechnic conservatory
  conservatoire seminary gymnasium lycée université universität universidad universidade école uni`);

export const GROUPS: WordSet = wordSet(`choir chorus club band orchestra ensemble quartet trio team squad society union
  guild party association league committee council board troupe circle crew collective congregation church gym group
  federation fraternity sorority army navy legion movement alliance coalition cooperative co-op parliament senate scouts
  fc united rovers wanderers harriers singers players runners rowers ramblers`);

export const BUSINESSES: WordSet = wordSet(`company firm startup start-up business agency studio consultancy charity
  nonprofit non-profit corporation organisation organization manufacturer publisher retailer bank shop store bakery
  brewery café cafe restaurant bar pub hotel clinic hospital museum library gallery theatre theater factory mill lab
  laboratory foundation airline newspaper label subsidiary conglomerate chain brand practice salon`);

/** Words that mark a name as an organisation's. */
export const ORGANIZATION_WORDS: WordSet = new Set([
  ...BUSINESSES,
  ...wordSet(`inc ltd llc llp plc gmbh ag corp co labs systems technologies tech software robotics industries holdings
    partners ventures capital media press books mills motors works foods freight logistics energy health analytics
    dynamics solutions services studios games airlines airways consulting insurance pharma biotech networks electric
    department ministry commission authority bureau office centre center trust institution records pictures films
    engineering digital shipping`),
]);

export const PLACES: WordSet = wordSet(`village town city hamlet suburb neighbourhood neighborhood district borough
  county province state region country municipality commune parish township settlement community capital island isle
  river lake mountain mount hill valley bay beach coast park forest port street road avenue lane square prefecture
  republic kingdom fen heights falls springs`);

export const EVENTS: WordSet = wordSet(`festival conference summit war battle olympics championship championships cup
  marathon expo fair tournament meetup workshop hackathon christmas easter halloween thanksgiving day week wedding award
  awards prize meeting call webinar`);

export const PETS: WordSet =
  wordSet(`pet cat kitten kitty dog puppy pup rabbit bunny hamster pig gerbil ferret parrot budgie
  cockatiel bird horse pony goat tortoise turtle snake lizard gecko goldfish chicken hen retriever labrador terrier
  spaniel poodle beagle collie greyhound whippet corgi dachshund bulldog husky pug tabby`);

/** What "have" and "got" can be trusted with. People also have colds, ideas and lunch. */
export const BELONGINGS: WordSet = new Set([
  ...PETS,
  ...wordSet(`car van truck motorbike motorcycle scooter bike bicycle e-bike boat yacht sailboat skiff dinghy kayak
    canoe caravan camper campervan tractor house flat apartment condo cabin cottage farm piano guitar violin cello
    ukulele banjo laptop tablet camera telescope drone console kiln loom`),
]);

/** Bought to be used up, or not really bought. */
export const CONSUMABLES: WordSet = wordSet(`ticket pass lunch dinner breakfast brunch meal snack drink round coffee tea
  beer wine milk bread sandwich pizza cake grocery food gift present flower card bottle cup bag pack box loaf time story
  excuse argument approach policy strategy habit attitude mindset routine practice rule method name soul subscription
  supply diet lifestyle style mistake`);

export const PROJECTS: WordSet = wordSet(`project app application platform product service system tool library api
  website site migration redesign rewrite rollout launch integration pipeline dashboard engine prototype initiative
  programme program campaign novel thesis dissertation game backend frontend compiler`);

export const PASTIMES: WordSet = wordSet(`yoga pottery chess tennis golf judo karate pilates photography archery ballet
  piano guitar violin cello squash badminton calligraphy woodwork origami crochet ceramics salsa tango rugby football
  soccer basketball volleyball hockey cricket meditation hiking running swimming cycling biking rowing sailing climbing
  skiing surfing skating camping fishing gardening cooking baking painting drawing knitting sewing singing dancing
  reading writing travelling traveling walking jogging kayaking`);

/** Nouns that mean nothing once their sentence is gone. */
export const VAGUE: WordSet = wordSet(`thing stuff one way idea thought fact lot bit kind sort type part rest other time
  moment day week month year minute hour life world place point reason sound look feel feeling vibe view concept
  suggestion tip advice recommendation option plan answer question example approach photo pic picture shot post comment
  message word detail experience journey process progress result effect attitude energy enthusiasm passion support
  effort work people person everyone everybody someone nobody something anything everything nothing both all most more
  much many some any each either neither none same former latter item piece couple few bunch number variety mix
  combination chance opportunity challenge change difference issue problem topic aspect sense ability flexibility
  convenience freedom choice version name title ya u em y'all guy today love hope pair set hand theme connection`);

/** Adjectives that pass judgement or tell the age of a thing, and are no part of what it is called. */
export const INCIDENTAL: WordSet = wordSet(`new old brand brand-new used second-hand secondhand first second third own
  little lovely beautiful nice great good cool cute awesome amazing gorgeous adorable shiny fancy cheap beloved trusty
  favourite favorite very really severe mild serious bad terrible slight life-threatening deadly`);

export const FAVOURITES: WordSet = wordSet('favourite favorite fave fav');

/** After one of these a name is a place or an institution, and nobody's surname. */
export const PLACING: WordSet = wordSet('in at near on into');
