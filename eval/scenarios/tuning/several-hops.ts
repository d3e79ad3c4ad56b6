// The answer takes two or three passages, of which only the first names what the question does. Decoy chains have the
// same shape.
import { amongDecoys, sometime, subjectsOf } from '../chains.ts';
import type { Asked, Template } from '../template.ts';

export const severalHops: Template[] = [
  {
    name: 'relative-employer',
    form: 'assistant',
    write(scene): Asked {
      const ties = subjectsOf(scene, 'sister, brother, niece, uncle, neighbour, flatmate, godson, mother-in-law');
      return amongDecoys((place) => {
        const [person, company] = [scene.name('given'), scene.name('company')];
        const gold = [
          scene.tell(sometime(scene), `My ${ties[place]} ${person} is coming round later.`),
          scene.tell(sometime(scene), `${person} has been taken on by ${company}.`),
        ];
        return { text: `Which company does my ${ties[place]} work for?`, gold, topic: `my ${ties[place]}` };
      });
    },
  },
  {
    name: 'project-lead-town',
    form: 'notes',
    write: (scene): Asked =>
      amongDecoys(() => {
        const [project, lead, firm] = [scene.name('project'), scene.fullName(), scene.name('company')];
        const gold = [
          scene.note(sometime(scene), `Project ${project}`, `The work is directed by ${lead}, an outside consultant.`),
          scene.note(sometime(scene), lead, `${lead} is a partner at ${firm}, and prefers calls to e-mail.`),
          scene.note(sometime(scene), firm, `${firm} has its head office in ${scene.name('town')}.`),
        ];
        return { text: `In which town is the firm of the person who leads ${project}?`, gold, topic: project };
      }),
  },
  {
    name: 'borrowed-thing',
    form: 'chat',
    write(scene): Asked {
      const things = subjectsOf(scene, 'ladder, projector, tent, drill, roof box, wheelbarrow, gazebo, tripod');
      const speakers = scene.names('given', 3);
      return amongDecoys((place) => {
        const [borrower, street] = [scene.fullName(), scene.name('street')];
        const gold = [
          scene.say(sometime(scene), scene.random.pick(speakers), `I lent the ${things[place]} to ${borrower}.`),
          scene.say(sometime(scene), scene.random.pick(speakers), `${borrower} has a house on ${street}.`),
        ];
        return {
          text: `Which street do I go to, to fetch the ${things[place]} back?`,
          gold,
          topic: `the ${things[place]}`,
        };
      });
    },
  },
];
