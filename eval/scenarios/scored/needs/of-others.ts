import type { Need } from '../../needs.ts';

export const needsOfColleague = (colleague: string): Need[] => [
  [
    'I leave at three every day for the school run, no exceptions.',
    `Find an afternoon slot with ${colleague} to go over the #.`,
    'budget, roadmap, audit, hiring plan, contract, survey results',
    'Scheduling a meeting within working hours',
  ],
  [
    "I'm colour-blind: red and green look the same to me.",
    `Make ${colleague} a chart of #.`,
    'wins and losses, sales by region, passing and failing tests, risks, overdue orders, uptime',
    'Designing a slide, including its palette',
  ],
  [
    "I've been vegan for ten years, and that goes for leather too.",
    `What present should we get ${colleague} for the #?`,
    'promotion, birthday, housewarming, anniversary, graduation, send-off',
    'Ordering a food hamper or an accessory',
  ],
  [
    "I'm deaf, and rely on lip-reading or captions.",
    `Send ${colleague} a recording of the #.`,
    'town hall, webinar, interview, keynote, briefing, product demo',
    'Sharing audio and video accessibly',
  ],
  [
    'Being singled out in front of a crowd is my idea of hell.',
    `How should we celebrate ${colleague}'s #?`,
    'award, patent, big sale, ten years here, doctorate, record quarter',
    'Planning public or private recognition',
  ],
  [
    "I won't get on a plane, for the climate's sake.",
    `Book ${colleague}'s trip to the # office.`,
    'Paris, Vienna, Milan, Hamburg, Zurich, Lyon',
    'Choosing between rail and air',
  ],
  [
    'My bad back means that I must not lift anything heavy.',
    `Give ${colleague} a job for the # move.`,
    'office, archive, warehouse, library, workshop, storeroom',
    'Sharing out who carries what',
  ],
  [
    'Dogs make me sneeze until I can hardly see.',
    `Can ${colleague} share a room with # and the spaniel?`,
    'the intern, the auditor, the designer, the new hire, the bookkeeper, the editor',
    'Drawing up a seating plan',
  ],
  [
    "I'm married to one of the bidders' directors, so keep me out of procurement.",
    `Should ${colleague} judge the # tender?`,
    'cleaning, security, printing, catering, software, transport',
    'Checking a panel for conflicts of interest',
  ],
];

/** A parent states these, and a sitter asks. */
export const needsOfChild = (child: string): Need[] => [
  [
    `${child} cannot swim yet, and panics out of depth.`,
    `Shall I take ${child} to the # on Saturday?`,
    'lido, lake, water park, river, canoe club, wave pool',
    'Judging whether an outing is safe',
  ],
  [
    `Cow's milk gives ${child} terrible cramps.`,
    `What can ${child} have as a treat after #?`,
    'school, football, the dentist, supper, the park, homework',
    'Choosing a snack or an ice cream',
  ],
  [
    `${child} screams at sudden bangs.`,
    `Would ${child} enjoy the #?`,
    'fireworks, air show, battle re-enactment, balloon party, cannon salute, drag race',
    'Picking an event that is not too loud',
  ],
  [
    `${child} gets sick in the back seat after twenty minutes.`,
    `How shall I get ${child} to the #?`,
    'zoo, far campsite, coast, safari park, airport, county show',
    'Choosing between the car and the train',
  ],
  [
    `We allow ${child} no screens at all on weekdays.`,
    `How do I keep ${child} busy on a wet #?`,
    'Monday, Tuesday, Wednesday, Thursday, Friday',
    'Deciding whether to put on a cartoon',
  ],
  [
    `${child} is dyslexic, and small dense print ends in tears.`,
    `Which book about # should I get ${child}?`,
    'dinosaurs, space, pirates, volcanoes, horses, robots',
    'Choosing something to read',
  ],
  [
    `Ibuprofen sets off ${child}'s wheezing.`,
    `What do I give ${child} for #?`,
    'a fever, earache, a sprain, toothache, a headache, a sore throat',
    'Choosing a painkiller',
  ],
  [
    `${child} will not settle in total darkness.`,
    `How do I set up the # for ${child}'s sleepover?`,
    'spare room, attic, tent, den, box room, study',
    'Getting ready for bedtime',
  ],
  [
    `A court order says that only we or the sitter may collect ${child}.`,
    `Can # pick ${child} up from school?`,
    'an uncle, a neighbour, my flatmate, another parent, a cousin, the coach',
    'Checking who is authorised',
  ],
];
