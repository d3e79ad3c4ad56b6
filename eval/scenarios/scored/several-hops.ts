// The answer takes two or three passages, of which only the first names what the question does. Decoy chains have the
// same shape.
import { amongDecoys, sometime, subjectsOf } from '../chains.ts';
import type { Asked, Template } from '../template.ts';

export const severalHops: Template[] = [
  {
    name: 'author-birthplace',
    form: 'notes',
    write: (scene): Asked =>
      amongDecoys(() => {
        const book = `The ${scene.name('project')} ${scene.random.pick(['Letters', 'Affair', 'Inheritance', 'Years'])}`;
        const [author, year] = [scene.fullName(), scene.random.between(1950, 2010)];
        const gold = [
          scene.note(sometime(scene), book, `${book} is a novel of ${year} by ${author}.`),
          scene.note(
            sometime(scene),
            author,
            `${author}, a writer, was born in ${scene.name('town')} in ${year - 40}.`,
          ),
        ];
        return { text: `Where was the author of ${book} born?`, gold, topic: book };
      }),
  },
  {
    name: 'service-on-call',
    form: 'chat',
    write(scene): Asked {
      const features = subjectsOf(
        scene,
        'checkout, search, invoicing, sign-in, uploads, alerts, reviews, shipping, refunds',
      );
      const speakers = scene.names('given', 4);
      const post = (text: string): string => scene.say(sometime(scene), scene.random.pick(speakers), text);
      return amongDecoys((place) => {
        const [service, vendor] = [scene.name('project'), scene.name('company')];
        const gold = [
          post(`For the record, ${features[place]} runs on ${service}.`),
          post(`${service} is maintained for us by ${vendor}.`),
          post(`Our contact at ${vendor} is ${scene.fullName()}.`),
        ];
        return { text: `Who is the contact at the vendor behind ${features[place]}?`, gold, topic: features[place] };
      });
    },
  },
  {
    name: 'teacher-studio',
    form: 'assistant',
    write(scene): Asked {
      const skills = subjectsOf(scene, 'fencing, violin, pottery, tango, Welsh, calligraphy, judo, singing, archery');
      return amongDecoys((place) => {
        const teacher = scene.fullName();
        const gold = [
          scene.tell(sometime(scene), `I have signed up for ${skills[place]} classes with ${teacher}.`),
          scene.tell(sometime(scene), `Save this: ${teacher} can be reached on extension ${scene.code()}.`),
        ];
        return { text: `What number do I ring for my ${skills[place]} teacher?`, gold, topic: skills[place] };
      });
    },
  },
  {
    name: 'spare-part',
    form: 'notes',
    write(scene): Asked {
      const machines = subjectsOf(
        scene,
        'lathe, boiler, forklift, dishwasher, compressor, mower, band saw, pump, hoist',
      );
      return amongDecoys((place) => {
        const part = `${scene.random.pick(['KX', 'RM', 'TD'])}${scene.code()}`;
        const gold = [
          scene.note(
            sometime(scene),
            'Maintenance',
            `When the ${machines[place]} fails, it is always ${part} that needs replacing.`,
          ),
          scene.note(sometime(scene), 'Stockists', `${scene.name('company')} keeps ${part} on the shelf.`),
        ];
        return { text: `Who sells the spare part for the ${machines[place]}?`, gold, topic: `the ${machines[place]}` };
      });
    },
  },
  {
    name: 'spouse-home-town',
    form: 'chat',
    write: (scene): Asked =>
      amongDecoys(() => {
        const [person, spouse, town] = [scene.name('given'), scene.name('given'), scene.name('town')];
        const gold = [
          scene.say(
            sometime(scene),
            person,
            scene.random.pick([
              `I married ${spouse} ten years ago today.`,
              `${spouse} and I are just back from our honeymoon.`,
            ]),
          ),
          scene.say(
            sometime(scene),
            spouse,
            scene.random.pick([`I grew up in ${town}.`, `My whole childhood was spent in ${town}.`]),
          ),
        ];
        return { text: `Where did ${person}'s spouse grow up?`, gold, topic: person };
      }),
  },
  {
    name: 'stored-crate',
    form: 'assistant',
    write(scene): Asked {
      const things = subjectsOf(
        scene,
        'accordion, globe, microscope, dinner service, train set, easel, wetsuit, record player, rug',
      );
      return amongDecoys((place) => {
        const [crate, keeper] = [scene.name('project'), scene.fullName()];
        const gold = [
          scene.tell(sometime(scene), `I packed my ${things[place]} in the crate marked ${crate}.`),
          scene.tell(sometime(scene), `${keeper} is looking after the ${crate} crate at home.`),
          scene.tell(sometime(scene), `${keeper} lives in ${scene.name('town')}.`),
        ];
        return { text: `In which town is my ${things[place]} being kept?`, gold, topic: `my ${things[place]}` };
      });
    },
  },
];
