// A request can only be met well with a constraint that it doesn't mention. Earlier requests look much more like it.
import { type Need, writeNeed } from '../needs.ts';
import type { Asked, Template } from '../template.ts';

export const unstatedNeed: Template[] = [
  {
    name: 'home-life',
    form: 'assistant',
    write(scene): Asked {
      const needs: Need[] = [
        [
          'I am severely allergic to peanuts, and carry an injector.',
          'Give me a recipe for #.',
          'pad thai, satay skewers, kung pao chicken, granola, a noodle salad, brownies, a curry',
          'Planning meals that are safe for the user to eat',
        ],
        [
          'Our cat chews every leaf that she can reach.',
          'Which plant should I buy for the #?',
          'windowsill, bathroom, bookshelf, bedroom, coffee table, stairs, desk',
          'Choosing houseplants that suit everyone in the household',
        ],
        [
          'My lease forbids drilling holes or putting in nails.',
          'How should I hang #?',
          'a mirror, some shelves, a curtain rail, a big poster, a coat rack, a guitar, a screen',
          "Advising on changes to the user's flat",
        ],
        [
          'I gave up alcohol for good six years ago.',
          'Suggest something to drink at #.',
          'a barbecue, a wedding, a picnic, a birthday dinner, a gallery opening, a bonfire, a reunion',
          'Picking beverages for the user',
        ],
      ];
      return writeNeed(scene, needs, {
        state: (text) => scene.tell(scene.daysAgo(200, 700), text),
        askEarlier: (text) => scene.tell(scene.daysAgo(1, 150), text, 'Here are three ideas, with the simplest first.'),
      });
    },
  },
  {
    name: 'visitor',
    form: 'chat',
    write(scene): Asked {
      const [guest, hosts] = scene.random.oneAndOthers(scene.names('given', 4));
      const needs: Need[] = [
        [
          'I use a wheelchair these days, so steps are out.',
          `Where can we take ${guest} for #?`,
          'a good view, a walk, some sightseeing, a castle tour, a day at the coast, live music',
          'Finding venues that the guest can get into and around',
        ],
        [
          "I'm coeliac, so even a crumb of wheat makes me ill.",
          `What shall we make ${guest} for #?`,
          'breakfast, Sunday lunch, pudding, a packed lunch, supper, afternoon tea',
          'Writing a menu and a shopping list',
        ],
        [
          'Feathers and down set off my asthma terribly.',
          `Which bedding should ${guest} have on the #?`,
          'sofa, futon, top bunk, camp bed, spare bed, air mattress',
          'Getting a room ready for an overnight stay',
        ],
      ];
      return writeNeed(scene, needs, {
        state: (text) => scene.say(scene.daysAgo(200, 700), guest, text),
        askEarlier: (text) => scene.say(scene.daysAgo(1, 150), scene.random.pick(hosts), text),
      });
    },
  },
  {
    name: 'house-rules',
    form: 'notes',
    write(scene): Asked {
      const project = scene.name('project');
      const needs: Need[] = [
        [
          'Legal will not let us ship anything under the GPL.',
          `Pick a library for # in ${project}.`,
          'charts, PDF export, video encoding, spell checking, compression, barcodes, maps',
          'Adding an open-source dependency',
        ],
        [
          'Nothing goes to production on a Friday, as nobody is on call at weekends.',
          `Schedule the ${project} # rollout for the end of the week.`,
          'search, billing, login, export, settings, inbox, reports',
          'Planning a deployment',
        ],
        [
          'E-mail addresses and other personal data must never be written to disk in the clear.',
          `Add debug logging to ${project}'s # form.`,
          'sign-up, checkout, invitation, password reset, profile, contact, newsletter',
          'Changing code that handles customer details',
        ],
      ];
      return writeNeed(scene, needs, {
        state: (text) => scene.note(scene.daysAgo(200, 700), `${project} retrospective`, text),
        askEarlier: (text) => scene.note(scene.daysAgo(1, 150), `${project} ticket`, `${text} Done.`),
      });
    },
  },
];
