// A request can only be met well with a constraint that it doesn't mention. Earlier requests look much more like it.
import { type Need, writeNeed } from '../needs.ts';
import type { Asked, Template } from '../template.ts';
import { needsOfClient, needsOfVenue } from './needs/of-business.ts';
import { needsOfChild, needsOfColleague } from './needs/of-others.ts';
import { AT_HOME, OUT_AND_ABOUT } from './needs/personal.ts';

const toldToAssistant = (name: string, needs: Need[]): Template => ({
  name,
  form: 'assistant',
  write: (scene): Asked =>
    writeNeed(scene, needs, {
      state: (text) => scene.tell(scene.daysAgo(200, 700), text, 'Thank you for letting me know.'),
      askEarlier: (text) => scene.tell(scene.daysAgo(1, 150), text, 'I have put a few options below.'),
    }),
});

export const unstatedNeed: Template[] = [
  toldToAssistant('out-and-about', OUT_AND_ABOUT),
  {
    name: 'colleague',
    form: 'chat',
    write(scene): Asked {
      const [colleague, team] = scene.random.oneAndOthers(scene.names('given', 5));
      return writeNeed(scene, needsOfColleague(colleague), {
        state: (text) => scene.say(scene.daysAgo(200, 700), colleague, text),
        askEarlier: (text) => scene.say(scene.daysAgo(1, 150), scene.random.pick(team), text),
      });
    },
  },
  {
    name: 'client-terms',
    form: 'notes',
    write(scene): Asked {
      const client = scene.name('company');
      return writeNeed(scene, needsOfClient(client), {
        state: (text) => scene.note(scene.daysAgo(200, 700), `Call with ${client}`, text),
        askEarlier: (text) => scene.note(scene.daysAgo(1, 150), 'To do', text),
      });
    },
  },
  toldToAssistant('at-home', AT_HOME),
  {
    name: 'child',
    form: 'chat',
    write(scene): Asked {
      const [child, parent, sitter] = [scene.name('given'), scene.name('given'), scene.name('given')];
      return writeNeed(scene, needsOfChild(child), {
        state: (text) => scene.say(scene.daysAgo(200, 700), parent, text),
        askEarlier: (text) => scene.say(scene.daysAgo(1, 150), sitter, text),
      });
    },
  },
  {
    name: 'venue',
    form: 'notes',
    write(scene): Asked {
      const venue = `${scene.name('town')} Hall`;
      return writeNeed(scene, needsOfVenue(venue), {
        state: (text) => scene.note(scene.daysAgo(200, 700), `${venue} committee`, text),
        askEarlier: (text) => scene.note(scene.daysAgo(1, 150), 'Requests', text),
      });
    },
  },
];
