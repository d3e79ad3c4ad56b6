// Several people say, or have said of them, much the same thing. The rivals are about the wrong ones.
import type { Asked, Template } from '../template.ts';

export const rightPerson: Template[] = [
  {
    name: 'answers-in-turn',
    form: 'chat',
    write(scene): Asked {
      const [host, guests] = scene.random.oneAndOthers(scene.names('given', 7));
      const dishes = scene.random.shuffled('lasagne,a trifle,samosas,coleslaw,lemonade,a cheese board'.split(','));
      const event = scene.random.pick(['potluck', 'street party', 'picnic', 'leaving do']);
      const [gold, ...rivals] = guests.map((guest, at) => {
        const when = scene.daysAgo(2, 12);
        const next = guests[(at + 1) % guests.length];
        scene.say(when.minus({ days: 30 }), guest, `I'm bringing ${next} in my car, so save us a parking space.`);
        return scene.chat(
          when,
          [host, `And what are you bringing to the ${event}?`],
          [guest, scene.random.pick([`Count on me for ${dishes[at]}.`, `I'll do ${dishes[at]}, if ${next} isn't.`])],
        );
      });
      return {
        text: `What food or drink is ${guests[0]} bringing to the ${event}?`,
        gold: [gold as string],
        rivals,
        topic: `the ${event}`,
      };
    },
  },
  {
    name: 'one-family',
    form: 'notes',
    write(scene): Asked {
      const surname = scene.name('surname');
      const [pupil, siblings] = scene.random.oneAndOthers(scene.names('given', 4));
      const [instrument, others] = scene.random.oneAndOthers('oboe trombone harp viola drums flute'.split(' '));
      const gold = scene.note(
        scene.daysAgo(20, 200),
        `The ${surname} family`,
        `${pupil} has taken up the ${instrument}.`,
      );
      const rivals = [
        ...siblings.map((sibling, at) => `${sibling} ${surname}, unlike ${pupil}, plays the ${others[at]}.`),
        `${pupil} ${scene.name('surname')} plays the ${others[3]}.`,
        `${pupil} ${scene.name('surname')} wants to play a louder instrument than the ${others[4]}.`,
      ].map((text) => scene.note(scene.daysAgo(2, 200), 'Music register', text));
      return {
        text: `Which instrument does ${pupil} ${surname} play?`,
        gold: [gold],
        rivals,
        topic: `${pupil} ${surname}`,
      };
    },
  },
  {
    name: 'namesakes-by-tie',
    form: 'assistant',
    write(scene): Asked {
      const given = scene.name('given');
      const [asked, others] = scene.random.oneAndOthers([
        ['my boss', 'who manages me at the office'],
        ['my neighbour', 'who lives next door'],
        ['my cousin', "my aunt's eldest"],
        ['my doctor', 'the GP at our surgery'],
        ['my landlord', 'who owns the flat that I rent'],
      ] as const);
      const [pet, pets] = scene.random.oneAndOthers('greyhound tortoise parrot rabbit ferret'.split(' '));
      const gold = scene.tell(scene.daysAgo(20, 300), `${given}, ${asked[1]}, has adopted a ${pet}.`);
      const rivals = others.map(([, who], at) =>
        scene.tell(scene.daysAgo(2, 300), `${given}, ${who}, has a pet ${pets[at]}.`),
      );
      scene.tell(scene.daysAgo(2, 99), `Remind me to thank ${asked[0]} ${given} for the card.`, 'I will remind you.');
      return { text: `What pet does ${asked[0]} ${given} have?`, gold: [gold], rivals, topic: `${asked[0]} ${given}` };
    },
  },
  {
    name: 'who-lent-whom',
    form: 'notes',
    write(scene): Asked {
      const [lender, borrower, third, fourth] = scene.names('given', 4);
      const enter = (text: string): string =>
        scene.note(scene.daysAgo(2, 300), 'Ledger', text.replace('#', `€${scene.random.between(15, 900)}`));
      const gold = enter(
        scene.random.pick([`${borrower} borrowed # from ${lender}.`, `${lender} lent ${borrower} #.`]),
      );
      const rivals = [
        `${borrower} lent ${lender} #.`,
        `${lender} borrowed # from ${third}, with ${borrower} as a witness.`,
        `${lender} agreed to lend # to ${third}.`,
        `${fourth} agreed to lend # to ${borrower}.`,
        `${borrower} borrowed # from ${third}.`,
      ].map(enter);
      return {
        text: `How much did ${lender} lend to ${borrower}?`,
        gold: [gold],
        rivals,
        topic: `${lender} and ${borrower}`,
      };
    },
  },
  {
    name: 'speaking-of-others',
    form: 'chat',
    write(scene): Asked {
      const [person, others] = scene.random.oneAndOthers(scene.names('given', 4));
      const [fear, fears] = scene.inTurn('moths heights lifts geese needles thunder clowns wasps tunnels'.split(' '));
      const confession = scene.random.pick([
        `Nothing scares me like ${fear}.`,
        `I am terrified of ${fear}, and always have been.`,
      ]);
      const gold = scene.say(scene.daysAgo(20, 400), person, confession);
      const rivals = [
        scene.say(scene.daysAgo(2, 400), person, `My brother is afraid of ${fears[0]}.`),
        scene.say(scene.daysAgo(2, 400), person, `Our old dog was afraid of ${fears[1]}.`),
        ...others.map((other, at) =>
          scene.say(scene.daysAgo(2, 400), other, `Don't laugh, ${person}, but I'm afraid of ${fears[at + 2]}.`),
        ),
      ];
      return { text: `What is ${person} afraid of?`, gold: [gold], rivals, topic: person };
    },
  },
  {
    name: 'whose-idea',
    form: 'assistant',
    write(scene): Asked {
      const [thing] = scene.inTurn('boat puppy bakery band podcast cottage newsletter pony robot'.split(' '));
      const idea = (): string => scene.name('project');
      const mine = scene.tell(
        scene.daysAgo(20, 200),
        `How about calling the ${thing} ${idea()}? It came to me in the bath.`,
      );
      const yours = scene.chat(
        scene.daysAgo(20, 200),
        ['user', `Any thoughts on what the ${thing} should be called?`],
        ['assistant', `I would go for ${idea()}.`],
      );
      const theirs = scene
        .names('given', 4)
        .map((friend) => scene.tell(scene.daysAgo(2, 200), `${friend} suggested the name ${idea()} for the ${thing}.`));
      const [who, gold, rival] = scene.random.pick([
        ['I', mine, yours],
        ['you', yours, mine],
      ] as const);
      return {
        text: `What name did ${who} suggest for the ${thing}?`,
        gold: [gold],
        rivals: [rival, ...theirs],
        topic: `the ${thing}`,
      };
    },
  },
];
