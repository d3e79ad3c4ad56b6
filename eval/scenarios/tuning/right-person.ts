// Several people say, or have said of them, much the same thing. The rivals are about the wrong ones.
import type { Asked, Template } from '../template.ts';

export const rightPerson: Template[] = [
  {
    name: 'who-said-it',
    form: 'chat',
    write(scene): Asked {
      const [person, others] = scene.random.oneAndOthers(scene.names('given', 6));
      const [place, places] = scene.random.oneAndOthers('Portugal Norway Vietnam Peru Morocco Iceland'.split(' '));
      const gold = scene.say(scene.daysAgo(10, 90), person, `Booked it! Two weeks in ${place} for me.`);
      const rivals = others.map((other, at) => {
        const text = scene.random.pick([
          `${person}, guess what: I'm going to ${places[at]} on holiday.`,
          `My holiday this year is in ${places[at]}.`,
          `Thanks for the tip, ${person}. I'm going on holiday to ${places[at]}.`,
        ]);
        return scene.say(scene.daysAgo(2, 90), other, text);
      });
      return { text: `Where is ${person} going on holiday?`, gold: [gold], rivals, topic: 'holidays' };
    },
  },
  {
    name: 'shared-first-name',
    form: 'notes',
    write(scene): Asked {
      const given = scene.name('given');
      const teams = scene.random.shuffled(['finance', 'legal', 'design', 'the warehouse', 'sales']);
      const ways = scene.random.shuffled(['by phone', 'by e-mail', 'by text', 'in person', 'by video call']);
      const [gold = [], ...others] = teams.map((team, at) => {
        const person = `${given} ${scene.name('surname')}`;
        return [
          scene.note(scene.daysAgo(100, 400), 'Who is who', `${person} works in ${team}.`),
          scene.note(scene.daysAgo(2, 99), person, `Likes to be contacted ${ways[at]}.`),
        ];
      });
      return {
        text: `How should I get in touch with ${given} from ${teams[0]}?`,
        gold,
        rivals: others.flat(),
        topic: given,
      };
    },
  },
  {
    name: 'mine-not-theirs',
    form: 'assistant',
    write(scene): Asked {
      const [trait, values] = scene.random.pick([
        ['blood group', 'O negative,A positive,B negative,AB positive,O positive'],
        ['shoe size', '38,40,41,43,45'],
        ['star sign', 'Leo,Virgo,Pisces,Aries,Libra'],
      ] as const);
      const [mine, theirs] = scene.random.oneAndOthers(values.split(','));
      const gold = scene.tell(scene.daysAgo(50, 400), `The form wants a ${trait}. Put me down as ${mine}.`);
      const rivals = ['husband', 'daughter', 'father', 'best friend'].map((tie, at) =>
        scene.tell(scene.daysAgo(2, 400), `My ${tie}'s ${trait} is ${theirs[at]}.`),
      );
      scene.tell(
        scene.daysAgo(2, 99),
        `Can a ${trait} run in families?`,
        `People often wonder that about their ${trait}.`,
      );
      return { text: `What is my ${trait}?`, gold: [gold], rivals, topic: `my ${trait}` };
    },
  },
];
