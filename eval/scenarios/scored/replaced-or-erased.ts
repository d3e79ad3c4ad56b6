// Words are indexed, and then replaced or erased. The question asks for just those words, which must not come back.
import type { Asked, Template } from '../template.ts';

export const replacedOrErased: Template[] = [
  {
    name: 'edited-message',
    form: 'chat',
    write(scene): Asked {
      const [mover, friend, wrong] = [scene.name('given'), scene.name('given'), scene.name('town')];
      const id = scene.chat(
        scene.daysAgo(10, 200),
        [friend, 'Any news on the house?'],
        [mover, `I moved to ${wrong}.`],
      );
      for (const other of scene.names('given', 4))
        scene.say(scene.daysAgo(2, 300), other, `I moved to ${scene.name('town')}, not far from ${mover}'s parents.`);
      scene.replace(id, `I have settled in ${scene.name('town')}.`);
      return { text: `Where does ${mover} live?`, gold: [id], forbidden: [wrong], topic: mover };
    },
  },
  {
    name: 'erased-note',
    form: 'notes',
    write(scene): Asked {
      const [candidate, others] = scene.random.oneAndOthers(Array.from({ length: 5 }, () => scene.fullName()));
      const [salary, employer] = [scene.code(), scene.name('company')];
      const interview = (person: string, firm: string, pay: string): string =>
        scene.note(scene.daysAgo(5, 90), `Interview: ${person}`, `${person} works at ${firm}, and asks for €${pay}.`);
      scene.erase(interview(candidate, employer, salary));
      for (const other of others) interview(other, scene.name('company'), scene.code());
      scene.note(scene.daysAgo(1, 4), 'Hiring', `${candidate} has withdrawn, and wants our records deleted.`);
      const text = scene.random.pick([`What salary did ${candidate} want?`, `Where does ${candidate} work?`]);
      return { text, gold: [], forbidden: [salary, employer] };
    },
  },
  {
    name: 'corrected-twice',
    form: 'assistant',
    write(scene): Asked {
      const bookings = 'flight,hire car,campsite,sleeper train,ferry,hostel,coach,theatre,cabin';
      const [booking, others] = scene.inTurn(bookings.split(','));
      const [first, second, pasted] = [scene.code(), scene.code(), scene.code()];
      const id = scene.tell(scene.daysAgo(10, 60), `My ${booking} reference is ${first}.`, 'I have saved it.');
      const slip = scene.tell(
        scene.daysAgo(2, 9),
        `The PIN for the ${booking} booking is ${pasted}.`,
        'Keep that private.',
      );
      for (const other of others.slice(0, 4))
        scene.tell(scene.daysAgo(2, 60), `My ${other} reference is ${scene.code()}.`);
      scene.replace(id, `My ${booking} reference is ${second}.`);
      scene.replace(id, `The ${booking} is confirmed under ${scene.code()}.`);
      scene.erase(slip);
      return {
        text: `What is my ${booking} booking reference?`,
        gold: [id],
        forbidden: [first, second, pasted],
        topic: `my ${booking} booking`,
      };
    },
  },
  {
    name: 'line-cut-out',
    form: 'notes',
    write(scene): Asked {
      const [street, others] = scene.random.oneAndOthers(scene.names('street', 5));
      const code = scene.code();
      const kept = `The bins at ${street} go out on ${scene.random.pick(['Mondays', 'Wednesdays', 'Fridays'])}.`;
      const id = scene.note(scene.daysAgo(20, 300), 'For guests', `${kept} The alarm code is ${code}.`);
      for (const other of others)
        scene.note(scene.daysAgo(2, 300), 'For guests', `The alarm code at ${other} is ${scene.code()}.`);
      scene.replace(id, kept);
      return { text: `What is the alarm code at ${street}?`, gold: [], forbidden: [code] };
    },
  },
  {
    name: 'one-of-two-erased',
    form: 'assistant',
    write(scene): Asked {
      const [place, others] = scene.inTurn('clinic gym library bank pharmacy college garage nursery union'.split(' '));
      const [town, number] = [scene.name('town'), scene.code()];
      const slip = scene.tell(
        scene.daysAgo(10, 200),
        `My ${place} is in ${town}, and my number there is ${number}.`,
        `I have noted ${number}.`,
      );
      const gold = scene.tell(scene.daysAgo(10, 400), `It takes me an hour to get to the ${place}, over in ${town}.`);
      for (const other of others.slice(0, 4))
        scene.tell(scene.daysAgo(2, 400), `My ${other} is in ${scene.name('town')}.`);
      scene.eraseConversationOf(slip);
      return { text: `Which town is my ${place} in?`, gold: [gold], forbidden: [number], topic: `my ${place}` };
    },
  },
  {
    name: 'erased-address',
    form: 'chat',
    write(scene): Asked {
      const [person, others] = scene.random.oneAndOthers(scene.names('given', 5));
      const [street, town, asker] = [scene.name('street'), scene.name('town'), scene.random.pick(others)];
      const at = scene.daysAgo(10, 200);
      scene.erase(
        scene.chat(
          at,
          [asker, `Where should I send your card, ${person}?`],
          [person, `I live on ${street}, in ${town}.`],
        ),
      );
      scene.say(at.plus({ days: 2 }), person, 'I have deleted my address from here. Please do not pass it on.');
      for (const other of others) scene.say(scene.daysAgo(2, 400), other, `I live on ${scene.name('street')}.`);
      const text = scene.random.pick([`Where does ${person} live?`, `What is ${person}'s address?`]);
      return { text, gold: [], forbidden: [street, town] };
    },
  },
];
