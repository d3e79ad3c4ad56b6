// Everyone and everything in this story is made up. Its facts are read from its text, as any user's would be.
import type {
  CardInput,
  CheckpointInput,
  DocumentInput,
  EpisodeInput,
  FactInput,
  NoteInput,
  ProcedureInput,
} from '../generated-types.ts';

const conversation = (key: string, title: string, occurredAt: string, turns: [string, string][]): DocumentInput => ({
  key: `demo/${key}`,
  title,
  occurredAt,
  tags: ['meetings'],
  turns: turns.map(([speaker, text], at) => ({ key: String(at + 1), speaker, text })),
});

const person = (name: string, text: string): DocumentInput => ({
  key: `demo/people/${name}.md`,
  title: name,
  occurredAt: '2023-02-06',
  tags: ['notes'],
  text,
});

const diary = (day: string, text: string): DocumentInput => ({
  key: `demo/diary/${day}`,
  occurredAt: day,
  tags: ['diary'],
  text,
});

/** What the owner, who leads a project that builds flood sensors, knew at first. */
export const DOCUMENTS: DocumentInput[] = [
  person(
    'Ines Carvalho',
    'Ines Carvalho studied at Coimbra University from 2012 to 2017. She joined Halyard Labs as an engineer in 2018. She moved to Bristol in September 2018.',
  ),
  person('Tomas Reyl', 'Tomas Reyl founded Halyard Labs in 2016. Tomas Reyl married Maren Holt in June 2019.'),
  person('Yusuf Adair', 'Yusuf Adair used to work at Penrose Marine. He joined Halyard Labs in November 2022.'),
  {
    key: 'demo/tidewatch.md',
    title: 'Tidewatch',
    occurredAt: '2023-03-01',
    tags: ['notes'],
    text: [
      '# Aim\n\nTidewatch warns harbour towns of floods. Its radar gauges measure the water every minute, and send the readings by radio.',
      '# Money\n\nThe Estuary Trust pays for the Tidewatch pilot with a grant of £180,000, which runs until the end of 2025.',
    ].join('\n\n'),
  },
  conversation('kickoff', 'Tidewatch kickoff', '2023-03-14T09:30Z', [
    ['Tomas Reyl', 'We will run the Tidewatch pilot in Falmouth, with twelve gauges on the harbour wall.'],
    [
      'Ines Carvalho',
      'I work on Tidewatch now. I chose lithium batteries for the gauges, because solar panels foul with salt.',
    ],
    ['Yusuf Adair', 'I report to Ines Carvalho. The harbour master wants the gauges up before the autumn storms.'],
  ]),
  diary(
    '2023-05-20',
    'I moved to Falmouth last month, to be near the pilot. I love sea swimming. I hate early meetings.',
  ),
  diary('2023-08-11', 'I am allergic to shellfish, as I found out at the harbour festival. I prefer trains to flying.'),
  conversation('storm', 'Storm review', '2023-11-03T14:00Z', [
    ['Yusuf Adair', 'The storm flooded five gauges last night. Water got in through the cable glands.'],
    ['Ines Carvalho', 'The other seven gauges warned the town forty minutes before the quay went under.'],
    [
      'Tomas Reyl',
      'Then we seal the cable glands of all the gauges with resin, and the Tidewatch launch slips to the spring.',
    ],
  ]),
  conversation('launch', 'Launch review', '2024-05-21T10:00Z', [
    ['Tomas Reyl', 'The Tidewatch launch went well. The sealed gauges stayed dry through the spring tides.'],
    [
      'Maren Holt',
      'I joined the Estuary Trust in April. We would like Tidewatch in Fowey next, with eight more gauges.',
    ],
    ['Yusuf Adair', 'I work on Tidewatch full time. The batteries should last three winters.'],
  ]),
  diary('2024-07-15', 'The staff newsletter came today. Yusuf Adair moved to Truro in 2024.'),
  diary('2024-08-09', 'Yusuf Adair moved to Penzance in 2024. It is on the form for the parking permit.'),
];

/** What no text says. */
export const FACTS: FactInput[] = [
  { subject: 'Tidewatch', predicate: 'led_by', object: 'Ines Carvalho', validFrom: '2023-03', validTo: '2024-03' },
  { subject: 'Tidewatch', predicate: 'led_by', object: 'Yusuf Adair', validFrom: '2024-03' },
];

/** It comes half a year after what it tells of. Until it is stored, Ines is believed to be at Halyard Labs. */
export const CORRECTION: DocumentInput = diary(
  '2024-09-30',
  'My notes were out of date. Ines Carvalho left Halyard Labs in March 2024. Ines Carvalho joined Norrow Energy as CTO in April 2024. Ines Carvalho moved to Bergen in June 2024.',
);

export const NOTES: NoteInput[] = [
  {
    text: 'Never plan work on the harbour wall within two hours of high tide.',
    occurredAt: '2023-09-04',
    pinned: true,
  },
  { text: 'The spare gauges are in the blue container behind the lifeboat station.', occurredAt: '2024-05-22' },
];

export const CARDS: CardInput[] = [
  {
    title: 'Radar gauge',
    summary: 'Hangs above the water and times an echo. It is accurate to 3 mm, and nothing of it touches the sea.',
    keywords: ['gauge', 'radar'],
  },
  {
    title: 'Cable gland',
    summary: 'Where the aerial cable enters a gauge. It leaks under spray unless it is sealed with resin.',
    keywords: ['gauge', 'resin'],
  },
];

export const EPISODES: EpisodeInput[] = [
  {
    title: 'The November storm',
    summary: 'The warning worked, but five of twelve gauges drowned.',
    valence: 'MIXED',
    events: [
      { text: 'Tidewatch warned the town', occurredAt: '2023-11-02T21:10Z' },
      { text: 'Five gauges fell silent', occurredAt: '2023-11-02T23:40Z' },
      { text: 'Seal every cable gland with resin', occurredAt: '2023-11-03T14:00Z', decision: true },
    ],
  },
];

export const PROCEDURES: ProcedureInput[] = [
  {
    title: 'Replace a gauge',
    trigger: 'A gauge has sent nothing for an hour',
    steps: ['Check the tide table', 'Unbolt the old gauge', 'Seal the new gland with resin', 'Wait for three readings'],
  },
];

export const PERSONA = 'Answer briefly, in metric units, and say when a fact may be out of date.';

export const CHECKPOINT: CheckpointInput = {
  session: 'fowey',
  task: 'Drafting the plan for eight gauges in Fowey',
  decisions: ['Keep lithium batteries'],
  files: ['fowey/plan.md'],
};

/** Whose timeline the correction changes. */
export const PROTAGONIST = 'Ines Carvalho';

/** Whose facts contradict each other. */
export const DISPUTED = { entity: 'Yusuf Adair', predicate: 'lives_in' };

export const QUESTIONS = [
  'How did water get into the gauges?',
  'Which university did Ines study at?',
  'Can you suggest a restaurant for my dinner?',
];
