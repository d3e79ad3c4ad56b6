// The answer was given once, long ago. Newer passages share more of the question's words, and don't answer it.
import type { Asked, Template } from '../template.ts';

export const oldFact: Template[] = [
  {
    name: 'heirloom',
    form: 'assistant',
    write(scene): Asked {
      const [thing] = scene.inTurn(
        'cello,wristwatch,camera,armchair,fountain pen,sewing machine,telescope,writing desk,typewriter'.split(','),
      );
      const relative = scene.random.pick(['great-aunt', 'godfather', 'grandmother', 'old tutor']);
      const gold = scene.tell(
        scene.daysAgo(450, 950),
        `My ${relative} ${scene.name('given')} left me the ${thing} in the will. I was very moved.`,
        'What a lovely thing to be remembered with.',
      );
      const recent: [string, string?][] = [
        [`How do I get a scratch out of my ${thing}?`, `Test any polish on a hidden part of the ${thing} first.`],
        [`Where could I get my ${thing} valued?`, 'An auction house will often do it for nothing.'],
        [`My ${thing} came back from the repairer today.`],
        [`I got a new cover for my ${thing}, from the market.`],
        [`I got my rucksack from ${scene.name('given')}, who had two.`],
      ];
      for (const exchange of recent) scene.tell(scene.daysAgo(1, 80), ...exchange);
      return { text: `Who did I get my ${thing} from?`, gold: [gold], topic: `my ${thing}` };
    },
  },
  {
    name: 'first-meeting',
    form: 'chat',
    write(scene): Asked {
      const [teller, friend, partner] = [scene.name('given'), scene.name('given'), scene.name('given')];
      const story = scene.random.pick([
        'We were stuck in the same lift for two hours.',
        'We were put on the same table at a pub quiz.',
        'Our suitcases got swapped at the airport.',
        'We both turned up to a cancelled pottery class.',
        'We shared a tent on a rained-off dig.',
      ]);
      const gold = scene.chat(
        scene.daysAgo(400, 900),
        [friend, `So how do you know ${partner}, anyway?`],
        [teller, `${story} Been inseparable since.`],
      );
      for (const text of [
        `I'm meeting ${partner} at the station first.`,
        `${partner} and I met the new landlord today.`,
        `Can't meet tonight, ${partner} has a cold.`,
        `${partner} came first in the fun run!`,
      ])
        scene.say(scene.daysAgo(1, 60), teller, text);
      scene.say(scene.daysAgo(1, 60), friend, `${teller}, shall we meet ${partner} outside?`);
      return { text: `How did ${teller} and ${partner} first meet?`, gold: [gold], topic: `${teller} and ${partner}` };
    },
  },
  {
    name: 'house-log',
    form: 'notes',
    write(scene): Asked {
      const [room, others] = scene.inTurn(
        'hallway kitchen study nursery landing porch attic bathroom pantry'.split(' '),
      );
      const [shade, shades] = scene.random.oneAndOthers(['sage green', 'ochre', 'slate blue', 'dusky pink', 'ivory']);
      const gold = scene.note(
        scene.daysAgo(500, 1000),
        'Moving-in jobs',
        `Fitted the smoke alarms and bled the radiators. Two coats of ${shade} went on in the ${room}.`,
      );
      const recent = [
        `The paint in the ${room} is scuffed, and the walls need touching up.`,
        `Hung a mirror and two prints on the ${room} walls.`,
        `Damp patch on the ${room} wall. Let it dry before any paint goes near it.`,
        `Can't decide on a colour for the ${room} rug.`,
        ...others.slice(0, 3).map((other, at) => `Painted the ${other} walls. The colour is ${shades[at]}.`),
      ];
      for (const text of recent) scene.note(scene.daysAgo(2, 150), 'House log', text);
      return { text: `What colour did we paint the ${room}?`, gold: [gold], topic: `the ${room} paint` };
    },
  },
  {
    name: 'given-up',
    form: 'assistant',
    write(scene): Asked {
      const [hobby, others] = scene.inTurn(
        'rowing rugby ballet climbing beekeeping karate surfing rallying skiing'.split(' '),
      );
      const [reason, reasons] = scene.random.oneAndOthers([
        'my shoulder gave out',
        'the twins were born',
        'the club closed down',
        'the fees doubled',
        'I was put on night shifts',
        'my closest friend there emigrated',
      ]);
      const gold = scene.tell(
        scene.daysAgo(400, 900),
        `I did ${hobby} for years. That all ended when ${reason}.`,
        'That must have been hard.',
      );
      for (const text of [
        `My cousin may give up ${hobby}, and will not say why.`,
        `Why do so many teenagers give up ${hobby}?`,
        ...others.slice(0, 2).map((other, at) => `I had to give up ${other} because ${reasons[at]}.`),
      ])
        scene.tell(scene.daysAgo(1, 120), text);
      return { text: `Why did I give up ${hobby}?`, gold: [gold], topic: hobby };
    },
  },
  {
    name: 'price-paid',
    form: 'chat',
    write(scene): Asked {
      const [thing, others] = scene.inTurn('kayak piano caravan tandem greenhouse scooter loom kiln sofa'.split(' '));
      const [owner, friend] = [scene.name('given'), scene.name('given')];
      const price = (): string => `${scene.random.between(12, 95) * 10} euros`;
      const gold = scene.chat(
        scene.daysAgo(400, 900),
        [friend, `Nice ${thing}! What did it set you back?`],
        [owner, scene.random.pick([`${price()}, second-hand.`, `I haggled them down to ${price()}.`])],
      );
      scene.say(scene.daysAgo(1, 90), owner, `I had to pay ${price()} to have the ${thing} repaired.`);
      scene.say(scene.daysAgo(1, 90), owner, `I paid ${price()} for the ${others[0]}.`);
      scene.say(scene.daysAgo(1, 90), friend, `${owner}, how much room does the ${thing} take up?`);
      scene.say(scene.daysAgo(1, 90), friend, `I would not pay much for a ${thing} myself.`);
      return { text: `How much did ${owner} pay to buy the ${thing}?`, gold: [gold], topic: `the ${thing}` };
    },
  },
  {
    name: 'root-cause',
    form: 'notes',
    write(scene): Asked {
      const [system, others] = scene.random.oneAndOthers(scene.names('project', 4));
      const [cause, causes] = scene.inTurn([
        'an expired certificate',
        'a full disk',
        'a digger cutting the cable',
        'a typo in the firewall rules',
        'a leap-second bug',
        'a flooded basement',
        'an unpaid hosting bill',
        'a backup that locked every table',
        'a failed cooling fan',
      ]);
      const hours = scene.random.between(3, 11);
      const gold = scene.note(
        scene.daysAgo(400, 900),
        'Post-mortem',
        `${system} was down for ${hours} hours. We traced it to ${cause}.`,
      );
      for (const text of [
        `The outage drill for ${system} went smoothly.`,
        `The new ${system} colours caused some grumbling.`,
        ...others.map((other, at) => `The ${other} outage was caused by ${causes[at]}.`),
      ])
        scene.note(scene.daysAgo(1, 150), 'Operations', text);
      return { text: `What caused the ${system} outage?`, gold: [gold], topic: system };
    },
  },
];
