// The space holds no answer. Each split has a foreign topic, an unknown subject, and a known one whose detail is untold.
import type { Asked, Template } from '../template.ts';

export const nothingToFind: Template[] = [
  {
    name: 'never-came-up',
    form: 'assistant',
    write(scene): Asked {
      const [[text], others] = scene.random.oneAndOthers([
        ['When does my gym membership run out?', 'My gym membership runs out in the autumn.'],
        ['Which university did I go to?', `I went to university in ${scene.name('town')}.`],
        ['What is my frequent flyer number?', `My frequent flyer number is ${scene.code()}.`],
        ['Who insures my motorbike?', `${scene.name('company')} insures my motorbike.`],
        ['What is my daughter called?', `My daughter is called ${scene.name('given')}.`],
        ['How much is my mortgage payment?', 'My mortgage payment is 940 a month.'],
      ] as const);
      for (const [, told] of others) scene.tell(scene.daysAgo(2, 400), told, 'Noted.');
      return { text, gold: [] };
    },
  },
  {
    name: 'stranger',
    form: 'chat',
    write(scene): Asked {
      const sports = scene.random.shuffled('tennis hockey squash netball cricket golf'.split(' '));
      for (const sport of sports)
        scene.say(scene.daysAgo(2, 300), scene.name('given'), `My sport is ${sport}. I play every week.`);
      const stranger = scene.name('given');
      const text = scene.random.pick([`Which sport does ${stranger} play?`, `How often does ${stranger} train?`]);
      return { text, gold: [] };
    },
  },
  {
    name: 'untold-project-detail',
    form: 'notes',
    write(scene): Asked {
      const [project, other] = scene.names('project', 2);
      const [[text, missing], details] = scene.random.oneAndOthers([
        [`What is the budget for ${project}?`, `The budget is €${scene.code()}.`],
        [`Who sponsors ${project}?`, `The sponsor is ${scene.fullName()}.`],
        [`When is the deadline for ${project}?`, 'The deadline is the end of the third quarter.'],
        [`Where is the ${project} pilot being held?`, `The pilot is held in ${scene.name('town')}.`],
        [`Which firm audits ${project}?`, `It is audited by ${scene.name('company')}.`],
      ] as const);
      for (const [, told] of details) scene.note(scene.daysAgo(2, 300), `Project ${project}`, told);
      scene.note(scene.daysAgo(2, 300), `Project ${other}`, missing);
      return { text, gold: [] };
    },
  },
];
