// Several passages answer the question, each for another time. The time is in `validAt`, or in the question's words.
import { chooseEntry, monthOf } from '../periods.ts';
import type { Asked, Template } from '../template.ts';

export const asOf: Template[] = [
  {
    name: 'employer-valid-at',
    form: 'assistant',
    write(scene): Asked {
      const news = scene.random.shuffled([
        'I work at #.',
        'I joined # today.',
        'First day at #, and my badge already fails.',
        'I have started a new job at #.',
        'As of this morning I am employed by #.',
      ]);
      const entries = news.map((text, place) => {
        const at = scene.monthsAgo(8 + place * 9);
        return { at, id: scene.tell(at, text.replace('#', scene.name('company')), 'I hope it goes well.') };
      });
      scene.tell(scene.daysAgo(1200, 1400), 'Where do I find the time to work on my novel?');
      const [{ at }, labels] = chooseEntry(scene, entries);
      return { text: 'Where do I work?', validAt: at.plus({ months: 4 }).toFormat('yyyy-MM-dd'), ...labels };
    },
  },
  {
    name: 'meter-by-month',
    form: 'notes',
    write(scene): Asked {
      const meter = scene.random.pick(['gas', 'water', 'electricity']);
      const entries = Array.from({ length: 15 }, (_, place) => {
        const at = scene.monthsAgo(place + 1);
        return { at, id: scene.note(at, 'Meters', `The ${meter} meter shows ${9_000 - place * 137}.`) };
      });
      const [{ at }, labels] = chooseEntry(scene, entries);
      scene.note(scene.daysAgo(2, 20), 'Filing', `The bank statement for ${monthOf(at)} is missing.`);
      return { text: `What was the ${meter} reading in ${monthOf(at)}?`, ...labels, topic: `the ${meter} reading` };
    },
  },
  {
    name: 'lunch-by-day',
    form: 'chat',
    write(scene): Asked {
      const [eater, friend] = [scene.name('given'), scene.name('given')];
      const dishes = 'ramen,falafel,a baked potato,sushi,leftover stew,a burrito,dumplings,an omelette,pea soup';
      const entries = scene.random.shuffled(dishes.split(',')).map((dish, place) => {
        const at = scene.daysAgo(place + 1).set({ hour: scene.random.between(14, 23) });
        const text = scene.random.pick([`Had ${dish} for lunch.`, `Lunch today was ${dish}.`]);
        return { at, id: scene.say(at, eater, text), days: place + 1 };
      });
      scene.say(scene.daysAgo(20, 60), friend, `${eater}, you left your lunch box here yesterday.`);
      const [{ at, days }, labels] = chooseEntry(scene, entries.slice(0, 6));
      const spoken = scene.random.pick([`${days} days ago`, `on ${at.toFormat('cccc')}`]);
      return {
        text: `What did ${eater} have for lunch ${days === 1 ? 'yesterday' : spoken}?`,
        ...labels,
        topic: 'lunch',
      };
    },
  },
  {
    name: 'trip-told-late',
    form: 'assistant',
    write(scene): Asked {
      const entries = scene.names('town', 8).map((town, place) => {
        const at = scene.monthsAgo(3 + place);
        const told = scene.during(at.plus({ months: 1 }));
        return { at, id: scene.tell(told, `I took a trip to ${town} last month, and loved it.`) };
      });
      const [{ at }, labels] = chooseEntry(scene, entries);
      return { text: `Where did I travel in ${monthOf(at)}?`, ...labels, topic: 'travel' };
    },
  },
];
