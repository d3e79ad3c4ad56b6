import type { Need } from '../../needs.ts';

export const OUT_AND_ABOUT: Need[] = [
  [
    'Boats make me horribly seasick, even on a calm day.',
    'What is the best way to get over to #?',
    'Sardinia, Corsica, Crete, Mallorca, Shetland, Gotland, Jersey',
    'Choosing between a ferry and a flight',
  ],
  [
    'The surgeon said my knee must never take jumping or running again.',
    'Put together a workout for #.',
    'stamina, losing weight, a hotel room, busy mornings, the winter, stronger legs, the park',
    'Designing an exercise plan that will not cause injury',
  ],
  [
    'Flashing lights can give me a seizure.',
    'Find me a fun night out in #.',
    'Berlin, Glasgow, Madrid, Seoul, Chicago, Belgrade, Lagos',
    'Booking tickets for clubs, concerts or shows',
  ],
  [
    'Wool brings me out in a rash wherever it touches.',
    'Help me choose a warm #.',
    'jumper, scarf, hat, coat, cardigan, base layer, pair of socks',
    'Shopping for clothes, and comparing fabrics',
  ],
  [
    'I never learnt to drive, and do not mean to.',
    'How do I reach the trailhead at #?',
    'Glen Affric, Mount Olympus, Lake Bled, the Burren, Cape Wrath, Ordesa',
    'Comparing car hire with buses',
  ],
  [
    'I burn within ten minutes under a clear sky.',
    'What should I pack for a beach day in #?',
    'Cyprus, Goa, Bali, Malta, Zanzibar, Cancun',
    'Listing what protects against the sun',
  ],
  [
    'I do no work of any kind from Friday dusk until Saturday night.',
    'Pick a weekend slot for me to #.',
    'mow the lawn, file my taxes, paint the fence, clear the loft, wash the windows, mend the gate',
    'Putting chores in the calendar around observances',
  ],
  [
    'Anything with gore in it gives me nightmares for weeks.',
    'Recommend a # film for tonight.',
    'thriller, war, Korean, science fiction, crime, zombie',
    'Choosing something to stream that will not upset the user',
  ],
  [
    'Prawns and crab make my throat swell shut.',
    'What should I order at a # restaurant?',
    'Thai, Spanish, Cantonese, Cajun, Portuguese, Vietnamese',
    'Reading a menu with allergies in mind',
  ],
];

export const AT_HOME: Need[] = [
  [
    'Every computer I own runs Linux.',
    'Which program should I install for #?',
    'editing video, keeping accounts, making music, retouching photos, drawing plans, scanning',
    'Checking that software suits the operating system',
  ],
  [
    'Our hob is induction, so only magnetic metal heats up on it.',
    'Which # should I buy?',
    'wok, frying pan, stockpot, moka pot, saucepan, griddle',
    'Shopping for cookware',
  ],
  [
    'The people downstairs complain at the slightest noise.',
    'Should I take up the #?',
    'drums, saxophone, bagpipes, banjo, cornet, fiddle',
    'Choosing an instrument to practise in a flat',
  ],
  [
    'Our garden faces north, and gets no direct sun at all.',
    'What should I sow in the # bed?',
    'raised, front, corner, narrow, new, far',
    'Choosing seeds that will thrive',
  ],
  [
    'Perfumed products give me migraines.',
    'Suggest a good brand of #.',
    'washing powder, shampoo, fabric softener, hand soap, floor cleaner, deodorant',
    'Ordering toiletries and cleaning supplies',
  ],
  [
    'I am left-handed, and hopeless with my right.',
    'Find me a decent #.',
    'pair of scissors, ergonomic mouse, set of golf clubs, tin opener, baseball glove, pruning knife',
    'Buying tools that fit the grip',
  ],
  [
    'I refuse to put money into oil, gas or coal.',
    'Which fund should I choose for my #?',
    'pension, bonus, inheritance, savings, redundancy pay, nest egg',
    'Advising on investments',
  ],
  [
    'The staircase up to our flat is only sixty centimetres wide.',
    'Help me order a big #.',
    'sofa, wardrobe, dining table, bookcase, sideboard, bed frame',
    'Checking that furniture can be delivered',
  ],
  [
    'I am six foot seven.',
    'Which # bicycle would suit me?',
    'folding, touring, gravel, racing, cargo, commuter',
    'Choosing a frame size',
  ],
];
