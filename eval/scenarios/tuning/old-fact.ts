// The answer was given once, long ago. Newer passages share more of the question's words, and don't answer it.
import type { Asked, Template } from '../template.ts';

export const oldFact: Template[] = [
  {
    name: 'put-away',
    form: 'assistant',
    write(scene): Asked {
      const things = ['passport', 'spare car key', 'birth certificate', 'backup drive', 'wedding ring', 'tax folder'];
      const [thing, others] = scene.random.oneAndOthers(things);
      const places = ['blue suitcase', 'piano stool', 'biscuit tin', 'top of the wardrobe', 'sewing box', 'old bureau'];
      const [place, elsewhere] = scene.random.oneAndOthers(places);
      const gold = scene.tell(
        scene.daysAgo(400, 900),
        `After the big tidy-up, the ${thing} now lives in the ${place}.`,
      );
      for (const [at, other] of others.slice(0, 4).entries())
        scene.tell(scene.daysAgo(2, 90), `I put my ${other} in the ${elsewhere[at]}.`);
      scene.tell(
        scene.daysAgo(2, 60),
        `What should I do if my ${thing} is stolen?`,
        'Report it, and tell your insurer.',
      );
      scene.tell(scene.daysAgo(2, 60), `I dreamt that I had put my ${thing} through the wash.`);
      scene.tell(scene.daysAgo(2, 60), `Put "photograph my ${thing}" on my list.`, `Your ${thing} is on the list.`);
      return { text: `Where did I put my ${thing}?`, gold: [gold], topic: `my ${thing}` };
    },
  },
  {
    name: 'recommendation',
    form: 'chat',
    write(scene): Asked {
      const [trade, work] = scene.random.pick([
        ['plumber', 'fixed our burst pipe'],
        ['electrician', 'rewired our kitchen'],
        ['roofer', 'replaced our broken slates'],
        ['mechanic', 'sorted out my clutch'],
        ['gardener', 'rescued our lawn and hedges'],
      ] as const);
      const [friend, others] = scene.random.oneAndOthers(scene.names('given', 4));
      const gold = scene.say(
        scene.daysAgo(400, 800),
        friend,
        `${scene.fullName()} ${work} and was brilliant. Ring them if you are ever stuck.`,
      );
      for (const text of [
        `Still waiting in for the ${trade}. Third time this month.`,
        `Is it normal for the ${trade} to want cash up front?`,
        `My nephew wants to be the best ${trade} in town.`,
        `${friend}, that film you recommended was wonderful.`,
        `I would not recommend being your own ${trade}.`,
      ])
        scene.say(scene.daysAgo(1, 70), scene.random.pick(others), text);
      scene.say(scene.daysAgo(1, 70), friend, 'I recommend the soup, if you go.');
      return { text: `Which ${trade} did ${friend} recommend?`, gold: [gold], topic: `the ${trade}` };
    },
  },
  {
    name: 'decision',
    form: 'notes',
    write(scene): Asked {
      const [tool, reason] = scene.random.pick([
        ['Postgres', 'the auditors insist on transactions'],
        ['Kafka', 'events must be replayable for a week'],
        ['Rust', 'the sensor has no room for a garbage collector'],
        ['Terraform', 'the client runs on two clouds'],
        ['Redis', 'sessions have to expire by themselves'],
      ] as const);
      const project = scene.name('project');
      const gold = scene.note(scene.daysAgo(500, 900), `${project} kick-off`, `Settled on ${tool}, as ${reason}.`);
      for (const text of [
        `Upgraded ${tool} on staging, with no trouble.`,
        `${scene.name('given')} asked why the ${tool} tests are slow. Nobody knows yet.`,
        `We need to choose a date for the ${tool} workshop.`,
        `The ${tool} dashboard has moved to the team's page.`,
        `We chose a new logo for ${project}, because the old one printed badly.`,
        `${scene.name('given')} is writing the ${tool} runbook.`,
      ])
        scene.note(scene.daysAgo(1, 120), `${project} weekly`, text);
      return { text: `Why did we choose ${tool} for ${project}?`, gold: [gold], topic: `${tool} in ${project}` };
    },
  },
];
