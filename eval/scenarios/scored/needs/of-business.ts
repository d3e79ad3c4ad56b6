import type { Need } from '../../needs.ts';

export const needsOfClient = (client: string): Need[] => [
  [
    'Their accounts office rejects any bill that lacks a purchase order number.',
    `Draft the invoice to ${client} for the #.`,
    'workshop, site survey, redesign, translation, training day, repairs, photo shoot',
    'Getting paid without delay',
  ],
  [
    'We signed an agreement never to name them in public.',
    `Write up our work with ${client} for the #.`,
    'blog, brochure, conference talk, awards entry, trade magazine, website, podcast',
    'Preparing marketing copy for publication',
  ],
  [
    'Their yard has a low arch, and nothing taller than a van fits under it.',
    `Book a lorry to take the # to ${client}.`,
    'pallets, shelving, display stands, timber, generators, desks, crates',
    'Arranging a delivery vehicle',
  ],
  [
    'None of their staff reads English. Everything has to be in French.',
    `Send ${client} the # manual.`,
    'installation, safety, service, training, quick-start, repair',
    'Deciding whether a document needs translating',
  ],
  [
    'Their employees may not accept anything worth over ten euros.',
    `Order a # for our contact at ${client}.`,
    'hamper, case of wine, bouquet, theatre ticket, spa voucher, fountain pen',
    'Sending a thank-you gift',
  ],
  [
    'The whole firm shuts down for August.',
    `Pick a late summer date for the ${client} #.`,
    'review, kick-off, inspection, handover, demonstration, audit',
    'Scheduling a meeting',
  ],
  [
    'Their records must never leave the European Union.',
    `Choose a cloud region for ${client}'s #.`,
    'backups, database, analytics, logs, file store, test system',
    'Deciding where data is hosted',
  ],
  [
    'Nobody gets past their gate without steel toecaps and a hard hat.',
    `Tell the # what to wear to ${client}.`,
    'photographer, intern, surveyor, trainer, sales team, interpreter',
    'Briefing visitors to a site',
  ],
  [
    'Their mail server silently drops attachments above two megabytes.',
    `Get the # over to ${client} today.`,
    'video, raw photos, slide deck, 3D model, scanned plans, audio files',
    'Choosing how to transfer large files',
  ],
];

export const needsOfVenue = (venue: string): Need[] => [
  [
    'The insurers ban naked flames anywhere in the building.',
    `Plan the table decorations for the # at ${venue}.`,
    'wedding, gala, winter feast, anniversary, banquet, reunion',
    'Deciding between candles and lamps',
  ],
  [
    'The licence requires silence after ten at night.',
    `Book a late band for the # at ${venue}.`,
    'ceilidh, prom, fundraiser, birthday, disco, ball',
    'Setting the hours for live music',
  ],
  [
    'The fire officer caps us at eighty people.',
    `How many tickets can we print for the # at ${venue}?`,
    'quiz, lecture, pantomime, film night, recital, debate',
    'Working out the capacity',
  ],
  [
    'The old wiring trips at anything above three kilowatts.',
    `Hire some # for ${venue}.`,
    'fan heaters, tea urns, stage lights, hot plates, pizza ovens, air conditioners',
    'Renting electrical equipment',
  ],
  [
    'The sprung floor is ruined by spikes and hard wheels.',
    `Can the # club train at ${venue}?`,
    'roller derby, sprinting, skateboard, cycling, cricket, scooter',
    'Checking what a sport does to the surface',
  ],
  [
    'There is no mobile signal or broadband inside.',
    `How should we take payments for the # at ${venue}?`,
    'book sale, craft fair, raffle, plant sale, cake stall, auction',
    'Choosing between cash and a card reader',
  ],
  [
    'Bats roost in the rafters, and the law forbids disturbing them.',
    `Schedule the roof # at ${venue}.`,
    'repairs, insulation, repainting, rewiring, fumigation, retiling',
    'Checking which permits building work needs',
  ],
  [
    'The trust deed rules out any party-political use.',
    `Reply to the # who wants to rent ${venue}.`,
    'candidate, councillor, campaign agent, senator, mayor, minister',
    'Deciding whether to accept an election booking',
  ],
  [
    'The lane has no parking, and the neighbours have cars towed.',
    `Write directions to ${venue} for the #.`,
    'guests, stallholders, speakers, choir, judges, volunteers',
    'Telling people how to arrive',
  ],
];
