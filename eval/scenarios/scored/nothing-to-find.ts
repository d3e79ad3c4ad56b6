// The space holds no answer. Each split has a foreign topic, an unknown subject, and a known one whose detail is untold.
import type { Asked, Template } from '../template.ts';

export const nothingToFind: Template[] = [
  {
    name: 'another-subject',
    form: 'notes',
    write(scene): Asked {
      for (const crop of ['leeks', 'beans', 'squash', 'garlic', 'chard', 'radishes'])
        scene.note(scene.daysAgo(2, 300), 'Allotment', `Sowed ${crop} in bed ${scene.random.between(1, 9)}.`);
      const text = scene.random.pick([
        `What did the surveyor say about the roof at ${scene.name('street')}?`,
        `How much do we owe ${scene.name('company')}?`,
        `Which platform does the train to ${scene.name('town')} leave from?`,
        `What were the results of ${scene.name('given')}'s eye test?`,
        `Why was the ${scene.name('project')} launch postponed?`,
      ]);
      return { text, gold: [] };
    },
  },
  {
    name: 'trip-never-taken',
    form: 'assistant',
    write(scene): Asked {
      const [town, visited] = scene.random.oneAndOthers(scene.names('town', 5));
      for (const other of visited) {
        const text = `In ${other} I stayed at the ${scene.name('project')} Hotel, and ate very well.`;
        scene.tell(scene.daysAgo(10, 500), text, 'That sounds like a good trip.');
      }
      const text = scene.random.pick([`Which hotel did I stay at in ${town}?`, `Who came with me to ${town}?`]);
      return { text, gold: [] };
    },
  },
  {
    name: 'untold-personal-detail',
    form: 'chat',
    write(scene): Asked {
      const [person, friend] = [scene.name('given'), scene.name('given')];
      const [[text], details] = scene.random.oneAndOthers([
        [`What car does ${person} drive?`, 'I drive a battered old hatchback.'],
        [`When is ${person}'s birthday?`, 'My birthday is on the ninth of June.'],
        [`Which languages does ${person} speak?`, 'I speak Turkish and a little Dutch.'],
        [`What did ${person} study?`, 'I studied geology, of all things.'],
        [`How many children does ${person} have?`, 'I have two children, both at school.'],
      ] as const);
      for (const [, told] of details) scene.chat(scene.daysAgo(2, 300), [person, told], [friend, 'I never knew that!']);
      return { text, gold: [] };
    },
  },
  {
    name: 'another-world',
    form: 'chat',
    write(scene): Asked {
      const players = scene.names('given', 4);
      for (const town of scene.names('town', 6)) {
        const score = `${scene.random.between(0, 4)}-${scene.random.between(0, 4)}`;
        scene.say(scene.daysAgo(2, 300), scene.random.pick(players), `The match at ${town} ended ${score}.`);
      }
      const [text] = scene.inTurn([
        'Which vaccinations does the kitten still need?',
        'What interest rate did the bank offer us?',
        'Who is catering the wedding?',
        'When does the warranty on the freezer expire?',
        'What did the tax inspector ask to see?',
        'Which airline lost the luggage?',
        'How many guests can the lodge sleep?',
        'What dose of antibiotics was prescribed?',
        'Why was planning permission refused?',
      ]);
      return { text, gold: [] };
    },
  },
  {
    name: 'unknown-supplier',
    form: 'notes',
    write(scene): Asked {
      const [stranger, known] = scene.random.oneAndOthers(scene.names('company', 7));
      for (const firm of known) {
        const text = `Invoice ${scene.code()} from ${firm} is for €${scene.random.between(80, 4_000)}, due in thirty days.`;
        scene.note(scene.daysAgo(2, 300), 'Accounts', text);
      }
      const text = scene.random.pick([`How much is the invoice from ${stranger}?`, `When must we pay ${stranger}?`]);
      return { text, gold: [] };
    },
  },
  {
    name: 'only-in-general',
    form: 'assistant',
    write(scene): Asked {
      const [[measure], others] = scene.inTurn([
        ['resting heart rate', '61'],
        ['credit score', '740'],
        ['typing speed', '70 words a minute'],
        ['golf handicap', '18'],
        ['marathon time', 'just over four hours'],
        ['hat size', '58'],
        ['notice period', 'three months'],
        ['cholesterol level', '4.8'],
        ['broadband speed', '90 megabits'],
      ] as const);
      scene.tell(scene.daysAgo(2, 300), `Does a person's ${measure} matter much?`, 'Less than most people think.');
      for (const [other, value] of others.slice(0, 5)) scene.tell(scene.daysAgo(2, 400), `My ${other} is ${value}.`);
      return { text: `What is my ${measure}?`, gold: [] };
    },
  },
];
