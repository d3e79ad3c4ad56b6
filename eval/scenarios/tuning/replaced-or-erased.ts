// Words are indexed, and then replaced or erased. The question asks for just those words, which must not come back.
import type { Asked, Template } from '../template.ts';

export const replacedOrErased: Template[] = [
  {
    name: 'rewritten-note',
    form: 'notes',
    write(scene): Asked {
      const [door, others] = scene.random.oneAndOthers(['garage', 'side gate', 'bike shed', 'cellar', 'studio']);
      const old = scene.code();
      const id = scene.note(scene.daysAgo(50, 400), 'Access', `The code for the ${door} is ${old}.`);
      for (const other of others) scene.note(scene.daysAgo(2, 400), 'Access', `The ${other} code is ${scene.code()}.`);
      scene.replace(id, `Key in ${scene.code()} to open the ${door}.`);
      return { text: `What is the code for the ${door}?`, gold: [id], forbidden: [old], topic: `the ${door}` };
    },
  },
  {
    name: 'erased-conversation',
    form: 'assistant',
    write(scene): Asked {
      const [friend, company] = [scene.name('given'), scene.name('company')];
      const secret = scene.tell(
        scene.daysAgo(10, 200),
        `${friend} works at ${company}. It is not public yet.`,
        `I will not mention ${company} to anyone.`,
      );
      scene.tell(scene.daysAgo(2, 200), `${friend} and I are going to the theatre.`);
      for (const other of scene.names('given', 3))
        scene.tell(scene.daysAgo(2, 300), `${other} works at ${scene.name('company')}.`);
      scene.eraseConversationOf(secret);
      return { text: `Where does ${friend} work?`, gold: [], forbidden: [company] };
    },
  },
  {
    name: 'erased-turn',
    form: 'chat',
    write(scene): Asked {
      const [payer, payee, account] = [scene.name('given'), scene.name('given'), scene.code()];
      const owed = scene.random.pick(['the tickets', 'dinner', 'the taxi', 'the cottage']);
      const at = scene.daysAgo(10, 100);
      scene.erase(scene.chat(at, [payer, `How do I pay you for ${owed}?`], [payee, `Send it to account ${account}.`]));
      const gold = scene.say(at.plus({ days: 1 }), payee, `On second thoughts, just give me cash for ${owed}.`);
      for (const other of scene.names('given', 3))
        scene.say(scene.daysAgo(2, 300), other, `You can pay me into account ${scene.code()}.`);
      return { text: `How does ${payee} want to be paid for ${owed}?`, gold: [gold], forbidden: [account] };
    },
  },
];
