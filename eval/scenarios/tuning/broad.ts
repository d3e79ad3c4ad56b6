// The question wants an overview, whose parts were told over weeks, among passages that only name the subject.
import { tellStory } from '../story.ts';
import type { Asked, Template } from '../template.ts';

export const broad: Template[] = [
  {
    name: 'launch',
    form: 'chat',
    write(scene): Asked {
      const [thing] = scene.inTurn(['launch', 'rollout', 'relaunch', 'pilot', 'release']);
      const people = scene.names('given', 3);
      const story = tellStory(
        [
          `We agreed on a date for the ${thing}: *the ${scene.random.between(4, 20)}th, straight after the trade fair*.`,
          `Legal rejected *the wording of the consent form*, which blocks the ${thing}.`,
          `We hired *${scene.name('company')}* to run the press side of the ${thing}.`,
          `The ${thing} slipped by two weeks after *the load test failed at ${scene.random.between(2, 9)}00 users*.`,
          `I cut *the referral scheme* from the ${thing} to win back some time.`,
          `*${scene.name('town')} goes first* in the ${thing}, and the other branches follow a week later.`,
          `Finance approved *${scene.random.between(11, 60)},000 more* for the ${thing} yesterday.`,
        ],
        (text, place) => scene.say(scene.daysAgo(150 - 20 * place, 165 - 20 * place), scene.random.pick(people), text),
      );
      return { text: `What has been going on with the ${thing}?`, ...story, topic: `the ${thing}` };
    },
  },
  {
    name: 'month',
    form: 'assistant',
    write(scene): Asked {
      const month = scene.monthsAgo(scene.random.between(2, 6));
      const day = (place: number): typeof month => scene.during(month.set({ day: 2 + 4 * place }));
      const story = tellStory(
        [
          `I signed *the lease on a flat in ${scene.name('town')}* this morning.`,
          `We took the cat to the vet, and *she had two teeth out*.`,
          `I passed *my theory test* on the second try.`,
          `My sister ${scene.name('given')} *had a baby boy* last night.`,
          `I sold *the old caravan* for ${scene.random.between(8, 30)}00.`,
          `I started *evening classes in Portuguese* yesterday.`,
        ],
        (text, place) => scene.tell(day(place), text, 'Thank you for telling me. I will remember that.'),
      );
      const asides = [
        'What is a good word for very tired?',
        'Is it going to be a long week, do you think?',
        'Nothing much is happening today.',
        'Never mind, I found it.',
        'What happens if you microwave a grape?',
        'That is all for now.',
      ];
      for (const [place, text] of asides.entries()) scene.tell(day(place).plus({ days: 1 }), text);
      return { text: `What happened in ${month.toFormat('LLLL yyyy')}?`, ...story };
    },
  },
  {
    name: 'supplier',
    form: 'notes',
    write(scene): Asked {
      const firm = scene.name('company');
      const story = tellStory(
        [
          `Signed a *two-year contract* with ${firm} for packaging.`,
          `${firm} delivered *${scene.random.between(3, 9)} pallets with water damage*, and took them back.`,
          `*${scene.fullName()}* took over our account at ${firm}.`,
          `${firm} raised *prices by ${scene.random.between(4, 12)} per cent*, citing energy costs.`,
          `Audited ${firm}, and found *the fire certificates out of date*.`,
          `Decided to move *a third of the volume* from ${firm} to a second supplier.`,
        ],
        (text, place) => scene.note(scene.daysAgo(330 - 55 * place, 370 - 55 * place), 'Purchasing log', text),
      );
      return { text: `Give me an overview of our dealings with ${firm}.`, ...story, topic: firm };
    },
  },
];
