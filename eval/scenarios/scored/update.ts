// A value changed. The older statements, which are the rivals, are often worded more like the question.
import type { Asked, Template } from '../template.ts';

export const update: Template[] = [
  {
    name: 'changed-provider',
    form: 'assistant',
    write(scene): Asked {
      const roles =
        'dentist,accountant,physiotherapist,piano teacher,optician,solicitor,hairdresser,vet,osteopath'.split(',');
      const [role, others] = scene.inTurn(roles);
      const [before, after] = [scene.fullName(), scene.fullName()];
      const rivals = [
        scene.tell(scene.daysAgo(500, 800), `My ${role} is ${before}.`, 'I have made a note of that.'),
        scene.tell(scene.daysAgo(200, 400), `Write a thank-you card to ${before}, who is my ${role}.`),
      ];
      const news = scene.random.pick([
        `${before} has retired, so I am with ${after} from now on.`,
        `I got fed up with the waiting and changed ${role}. It's ${after} these days.`,
        `First appointment with ${after} today, who takes over as ${role}.`,
      ]);
      const gold = scene.tell(scene.daysAgo(10, 120), news);
      for (const other of others.slice(0, 3)) scene.tell(scene.daysAgo(2, 400), `My ${other} is ${scene.fullName()}.`);
      scene.tell(
        scene.daysAgo(2, 60),
        `How long must someone train to be a qualified ${role}?`,
        'Several years, as a rule.',
      );
      return { text: `Who is my ${role}?`, gold: [gold], rivals, topic: `my ${role}` };
    },
  },
  {
    name: 'handover',
    form: 'chat',
    write(scene): Asked {
      const duties =
        'payroll,the rota,the newsletter,purchasing,recruitment,the archive,fire safety,the website,catering';
      const [duty, others] = scene.inTurn(duties.split(','));
      const [first, second, third] = [scene.name('given'), scene.name('given'), scene.name('given')];
      const manager = scene.name('given');
      const rivals = [
        scene.say(scene.daysAgo(500, 700), manager, `${first} is in charge of ${duty}.`),
        scene.say(scene.daysAgo(200, 400), second, `I'm in charge of ${duty} now, so send it all my way.`),
      ];
      const gold = scene.say(scene.daysAgo(5, 90), second, `I've handed ${duty} over to ${third}. Please ask them.`);
      for (const other of others.slice(0, 4))
        scene.say(scene.daysAgo(2, 300), manager, `${scene.name('given')} is in charge of ${other}.`);
      scene.say(scene.daysAgo(1, 30), first, `Why does ${duty} always take so long?`);
      scene.say(scene.daysAgo(1, 30), third, 'Who has the charger for the big laptop?');
      return { text: `Who is currently in charge of ${duty}?`, gold: [gold], rivals, topic: duty };
    },
  },
  {
    name: 'pet-dose',
    form: 'notes',
    write(scene): Asked {
      const [pet, otherPet] = scene.names('project', 2);
      const [drug, otherDrugs] = scene.random.oneAndOthers(['thyroid', 'heart', 'arthritis', 'epilepsy']);
      const dose = scene.random.between(2, 9) * 10;
      const rivals = [
        scene.note(scene.daysAgo(300, 500), 'Vet', `${pet}'s dose of ${drug} medicine is ${dose} mg a day.`),
        scene.note(scene.daysAgo(120, 250), 'For the sitter', `Give ${pet} ${dose} mg of the ${drug} medicine.`),
      ];
      const gold = scene.note(
        scene.daysAgo(3, 60),
        'Vet',
        `${pet}'s bloods were better, so the ${drug} tablets come down to ${dose / 2} mg.`,
      );
      scene.note(scene.daysAgo(2, 200), 'Vet', `${otherPet}'s dose of ${otherDrugs[0]} medicine is 15 mg a day.`);
      scene.note(scene.daysAgo(2, 40), 'Errands', `Collect ${pet}'s ${drug} medicine before the surgery shuts.`);
      scene.note(scene.daysAgo(2, 40), 'Tricks', `${pet} will take any medicine if it is wrapped in ham.`);
      return {
        text: `How much ${drug} medicine should ${pet} get?`,
        gold: [gold],
        rivals,
        topic: `${pet}'s ${drug} medicine`,
      };
    },
  },
  {
    name: 'changed-taste',
    form: 'assistant',
    write(scene): Asked {
      const [[kind, choices], others] = scene.inTurn([
        ['coffee', 'a flat white,an espresso,a mocha'],
        ['breakfast', 'porridge,toast,yoghurt'],
        ['takeaway', 'pizza,curry,noodles'],
        ['newspaper', 'the Courier,the Herald,the Gazette'],
        ['browser', 'Firefox,Safari,Vivaldi'],
        ['sandwich', 'egg and cress,tuna,cheese and pickle'],
        ['cocktail', 'a negroni,a mojito,a gimlet'],
        ['way to work', 'the tram,the bus,the towpath'],
        ['seat on a plane', 'the aisle,the window,the exit row'],
      ] as const);
      const [before, after, theirs] = scene.random.shuffled(choices.split(','));
      const rivals = [
        scene.tell(scene.daysAgo(500, 800), `My usual ${kind} is ${before}.`, 'I will remember that.'),
        scene.tell(scene.daysAgo(250, 450), `As usual, my ${kind} today was ${before}.`),
      ];
      const news = scene.random.pick([
        `I have gone off ${before} completely. These days it is always ${after}.`,
        `No more ${before} for me: I have switched to ${after} for good.`,
      ]);
      const gold = scene.tell(scene.daysAgo(20, 200), news);
      scene.tell(scene.daysAgo(2, 19), `My sister's usual ${kind} is ${theirs}.`);
      for (const [other, its] of others.slice(0, 3))
        scene.tell(scene.daysAgo(2, 400), `My usual ${other} is ${its.split(',')[0]}.`);
      return { text: `What is my usual ${kind}?`, gold: [gold], rivals, topic: `my ${kind}` };
    },
  },
  {
    name: 'changed-job',
    form: 'chat',
    write(scene): Asked {
      const [worker, friend] = [scene.name('given'), scene.name('given')];
      const [first, second, third, refused, other] = scene.names('company', 5);
      const rivals = [
        scene.say(scene.daysAgo(700, 900), worker, `I work at ${first}, in the back office.`),
        scene.say(scene.daysAgo(300, 500), friend, `${worker} works at ${second} now, did you hear?`),
      ];
      const news = scene.random.pick([
        `Handed in my badge at ${second} on Friday. Week one at ${third} is going well.`,
        `I left ${second} and joined ${third}. No regrets so far.`,
        `My first payslip from ${third} has come, so the new job is real.`,
      ]);
      const gold = scene.say(scene.daysAgo(40, 200), worker, news);
      scene.say(scene.daysAgo(2, 30), worker, `${refused} asked me to work for them, and I said no.`);
      scene.say(scene.daysAgo(2, 200), friend, `I work at ${other}, ${worker}, in case you had forgotten.`);
      return { text: `Where does ${worker} work?`, gold: [gold], rivals, topic: 'work' };
    },
  },
  {
    name: 'raised-limit',
    form: 'notes',
    write(scene): Asked {
      const [expense, others] = scene.inTurn(
        'hotels,taxis,client meals,textbooks,gifts,headphones,parking,software,train fares'.split(','),
      );
      const limit = scene.random.between(4, 20) * 10;
      const rivals = [
        scene.note(scene.daysAgo(600, 900), 'Handbook', `The spending limit for ${expense} is €${limit}.`),
        scene.note(scene.daysAgo(300, 500), 'Reminder', `Keep spending on ${expense} within the limit of €${limit}.`),
      ];
      const gold = scene.note(
        scene.daysAgo(60, 200),
        'Board minutes',
        `Agreed: from today, staff may claim up to €${limit + 25} for ${expense}.`,
      );
      scene.note(
        scene.daysAgo(2, 50),
        'Board minutes',
        `A spending limit of €${limit * 3} for ${expense} was voted down.`,
      );
      for (const other of others.slice(0, 3))
        scene.note(
          scene.daysAgo(2, 600),
          'Handbook',
          `The spending limit for ${other} is €${scene.random.between(4, 20) * 10}.`,
        );
      return {
        text: `What is the spending limit for ${expense} now?`,
        gold: [gold],
        rivals,
        topic: `spending on ${expense}`,
      };
    },
  },
];
