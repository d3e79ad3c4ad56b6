// A value changed. The older statements, which are the rivals, are often worded more like the question.
import type { Asked, Template } from '../template.ts';

export const update: Template[] = [
  {
    name: 'moved-house',
    form: 'assistant',
    write(scene): Asked {
      const [first, second, third, other] = scene.names('town', 4);
      const rivals = [
        scene.tell(scene.daysAgo(700, 900), `I live in ${first}, near the river.`),
        scene.tell(scene.daysAgo(300, 500), `I live in ${second} now.`, `I hope ${second} is treating you well.`),
      ];
      const news = scene.random.pick([
        `We moved to ${third} at the weekend, and there are boxes everywhere.`,
        `Got the keys at last! ${third} is home from today.`,
        `I have relocated to ${third} for good.`,
      ]);
      const gold = scene.tell(scene.daysAgo(20, 120), news);
      scene.tell(scene.daysAgo(2, 200), `My cousin lives in ${other}.`);
      scene.tell(scene.daysAgo(2, 200), 'Where do puffins live in winter?', 'They live far out at sea.');
      scene.tell(scene.daysAgo(2, 200), 'I could never live in a town without a cinema.');
      return {
        text: scene.random.pick(['Where do I live?', 'Which town am I living in?']),
        gold: [gold],
        rivals,
        topic: 'the town I live in',
      };
    },
  },
  {
    name: 'rescheduled',
    form: 'chat',
    write(scene): Asked {
      const [event, others] = scene.random.oneAndOthers(['book club', 'choir practice', 'quiz night', 'yoga class']);
      const [day, days] = scene.random.oneAndOthers(['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Sunday']);
      const [organiser, member] = [scene.name('given'), scene.name('given')];
      const rivals = [
        scene.say(scene.daysAgo(200, 300), organiser, `The ${event} is on ${days[0]} evenings.`),
        scene.say(scene.daysAgo(100, 190), member, `Reminder: ${event} is held every ${days[0]}.`),
      ];
      const gold = scene.chat(
        scene.daysAgo(5, 50),
        [member, `I hear the hall can't have our ${event} at the usual time any more?`],
        [organiser, `Afraid so. We've switched to ${day}s from here on.`],
      );
      for (const [at, other] of others.entries())
        scene.say(scene.daysAgo(2, 200), member, `The ${other} is on ${days[at + 1]}s.`);
      return { text: `Which day is the ${event} on?`, gold: [gold], rivals, topic: `the ${event}` };
    },
  },
  {
    name: 'price-list',
    form: 'notes',
    write(scene): Asked {
      const [goods, others] = scene.random.oneAndOthers(['flour', 'gravel', 'coffee', 'paper', 'barley', 'clay']);
      const [supplier, competitor] = scene.names('company', 2);
      const price = scene.random.between(12, 60);
      const rivals = [
        scene.note(scene.daysAgo(500, 700), 'Suppliers', `${supplier} charges €${price} a sack for ${goods}.`),
        scene.note(scene.daysAgo(200, 400), 'Costs', `The price of ${goods} from ${supplier} is €${price + 3} a sack.`),
      ];
      const gold = scene.note(
        scene.daysAgo(5, 90),
        'Post',
        `A letter from ${supplier}: ${goods} goes up to €${price + 7}, with immediate effect.`,
      );
      for (const other of others.slice(0, 3))
        scene.note(scene.daysAgo(2, 400), 'Suppliers', `${supplier} charges €${price - 5} a sack for ${other}.`);
      scene.note(scene.daysAgo(2, 90), 'Quotes', `${competitor} would charge €${price + 9} a sack for ${goods}.`);
      return {
        text: `What does ${supplier} charge for a sack of ${goods}?`,
        gold: [gold],
        rivals,
        topic: `${supplier}'s ${goods}`,
      };
    },
  },
];
