// The question wants an overview, whose parts were told over weeks, among passages that only name the subject.
import type { DateTime } from 'luxon';
import type { Scene } from '../scene.ts';
import { tellStory } from '../story.ts';
import type { Asked, Template } from '../template.ts';

/** Evenly over the last half year. */
const stage = (scene: Scene, place: number): DateTime => scene.daysAgo(160 - 25 * place, 178 - 25 * place);

export const broad: Template[] = [
  {
    name: 'building-work',
    form: 'assistant',
    write(scene): Asked {
      const [work] = scene.inTurn(['renovation', 'extension', 'loft conversion', 'refit', 'rebuild']);
      const story = tellStory(
        [
          `The council *granted permission* for the ${work} on Tuesday.`,
          `We picked *${scene.name('surname')} and Sons* for the ${work}, as theirs was the only fixed quote.`,
          `On the third day of the ${work} they uncovered *dry rot in the joists*.`,
          `I borrowed another *${scene.random.between(4, 15)},500 from the credit union* to keep the ${work} going.`,
          `The neighbour on ${scene.name('street')} *complained about the scaffolding*, so the ${work} stops at five now.`,
          `*The plasterers finished* yesterday, which leaves only the floors of the ${work}.`,
        ],
        (text, place) => scene.tell(stage(scene, place), text),
      );
      const text = scene.random.pick([
        `How is the ${work} coming along?`,
        `Where are we with the ${work}?`,
        `Remind me of the whole saga of the ${work}.`,
      ]);
      return { text, ...story, topic: `the ${work}` };
    },
  },
  {
    name: 'friend',
    form: 'chat',
    write(scene): Asked {
      const [friend, others] = scene.random.oneAndOthers(scene.names('given', 3));
      const story = tellStory(
        [
          `I handed in *my notice at the bank* on Friday.`,
          `We moved to *a cottage outside ${scene.name('town')}* last week.`,
          `I ran *my first half marathon* on Sunday, in just over two hours.`,
          `I adopted *a three-legged greyhound* yesterday.`,
          `I broke *my wrist on the ice* and had it pinned.`,
          `I opened *a stall selling dumplings* at the Saturday market.`,
        ],
        (text, place) => scene.say(stage(scene, place), friend, text),
      );
      for (const text of [
        'Ha, very true.',
        'I will be there in a bit.',
        'No idea, sorry.',
        'Sounds good to me.',
        'What has everyone been up to?',
      ])
        scene.say(scene.daysAgo(1, 170), friend, text);
      for (const other of others)
        scene.say(scene.daysAgo(1, 170), other, `I have been meaning to ring you, ${friend}.`);
      const text = scene.random.pick([
        `What has ${friend} been up to?`,
        `Catch me up on ${friend}.`,
        `What's new with ${friend}?`,
      ]);
      return { text, ...story, topic: friend };
    },
  },
  {
    name: 'project-log',
    form: 'notes',
    write(scene): Asked {
      const project = scene.name('project');
      const story = tellStory(
        [
          `${project} was funded for *${scene.random.between(6, 18)} months and four engineers*.`,
          `Chose *a queue over nightly batches* for ${project}, after a week of prototypes.`,
          `The security review of ${project} found *tokens written to the logs*.`,
          `*${scene.fullName()}* left, and ${project} has had no designer since.`,
          `${project} went live for *${scene.random.between(12, 90)} pilot customers*.`,
          `An expired certificate took ${project} down for *${scene.random.between(3, 9)} hours on a Monday*.`,
          `The board asked for *a German version* of ${project} by spring.`,
        ],
        (text, place) => scene.note(stage(scene, place), 'Engineering log', text),
      );
      const text = scene.random.pick([
        `Summarise ${project} so far.`,
        `What is the status of ${project}?`,
        `I am new here. What should I know about ${project}?`,
      ]);
      return { text, ...story, topic: project };
    },
  },
  {
    name: 'last-week',
    form: 'chat',
    write(scene): Asked {
      const people = scene.names('given', 4);
      const monday = scene.now.startOf('week').minus({ weeks: 1 });
      const say = (text: string, place: number): string =>
        scene.say(scene.during(monday.plus({ days: place % 5 })), scene.random.pick(people), text);
      const story = tellStory(
        [
          `We won *the ${scene.name('company')} tender* this morning.`,
          `I replaced *the broken compressor* in the cold store.`,
          `The inspector came, and gave us *four stars out of five*.`,
          `We interviewed *${scene.fullName()}* for the night shift, and made an offer.`,
          `I moved *the stocktake to the ${scene.random.between(11, 19)}th*, because of the bank holiday.`,
          `A lorry reversed into *the loading bay door*, and we reported it to the insurer.`,
        ],
        say,
      );
      const chatter = [
        'Morning, all.',
        'What a week.',
        'Anyone for coffee?',
        'Did I miss anything?',
        'On my way.',
        'Same as last week, really.',
        'Ha!',
        'See you tomorrow.',
        'It happens.',
        'Lunch?',
      ];
      chatter.forEach(say);
      const text = scene.random.pick([
        'What happened last week?',
        'Give me a recap of last week.',
        'I was away last week. What did I miss?',
      ]);
      return { text, ...story };
    },
  },
  {
    name: 'the-asker',
    form: 'assistant',
    write(scene): Asked {
      const story = tellStory(
        [
          `I work at *${scene.name('company')}* as a buyer.`,
          `I live in *${scene.name('town')}*, near the station.`,
          `I am allergic to *${scene.random.pick(['walnuts', 'shellfish', 'penicillin'])}*.`,
          `I have *twin daughters*, who are ${scene.random.between(4, 15)} now.`,
          `I play *the ${scene.random.pick(['cello', 'bassoon', 'accordion'])}* in an amateur orchestra.`,
          `I never *drive after dark*, because of my eyes.`,
        ],
        (text, place) => scene.tell(stage(scene, place), text, 'Good to know. I will bear that in mind.'),
      );
      const text = scene.random.pick([
        'What do you know about me?',
        'Describe me in a few lines.',
        'What have you learnt about me so far?',
      ]);
      return { text, ...story };
    },
  },
  {
    name: 'dispute',
    form: 'chat',
    write(scene): Asked {
      const [matter] = scene.inTurn(['insurance claim', 'appeal', 'lawsuit', 'complaint', 'tribunal case']);
      const people = scene.names('given', 2);
      const story = tellStory(
        [
          `I filed the ${matter} today, with *${scene.random.between(12, 40)} photographs* attached.`,
          `They turned the ${matter} down, saying that *the damage was there before*.`,
          `We found *a surveyor's report from ${scene.random.between(2015, 2021)}* that should settle the ${matter}.`,
          `*${scene.fullName()}* agreed to take on the ${matter} for a fixed fee.`,
          `The hearing for the ${matter} was *put off until the autumn*.`,
          `They offered *${scene.random.between(3, 9)},200 to settle* the ${matter}, and we have ten days to answer.`,
        ],
        (text, place) => scene.say(stage(scene, place), scene.random.pick(people), text),
      );
      const text = scene.random.pick([
        `Any news on the ${matter}?`,
        `Walk me through the ${matter}.`,
        `What's the story with the ${matter}?`,
      ]);
      return { text, ...story, topic: `the ${matter}` };
    },
  },
];
