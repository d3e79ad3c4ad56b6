const list = (names: string): string[] => names.trim().split(/\s+/);
const joined = (starts: string, ends: string, gap: string): string[] =>
  list(starts).flatMap((start) => list(ends).map((end) => `${start}${gap}${end}`));

export const NAMES = {
  given: list(`
    Abena Adrian Aiko Alvaro Amara Anders Anika Arjun Astrid Bao Beatriz Bilal Bronwen Callum Camila Chidi Dagny Dario
    Deepa Dmitri Eamon Efua Elif Emeka Esther Farid Fenella Florin Freya Gareth Giulia Goran Hamid Hana Hugo Ibrahim
    Ilse Imogen Ines Isak Jamal Jelena Joaquin Jorunn Kaveh Keira Kenji Kofi Laszlo Leila Linnea Lorcan Maeve Malik
    Marisol Mateo Meera Milos Nadia Naveen Niamh Noor Odile Olek Oona Paolo Petra Quentin Rafael Rania Renzo Rhona
    Sanjay Selma Soren Sunita Tariq Thandi Tobias Tomoko Ulrich Usha Valeria Viktor Wanjiru Wilf Ximena Yara Zoltan`),
  surname: list(`
    Abara Achterberg Almeida Balogun Bergstrom Bianchi Caddick Castellanos Chaudhry Dacosta Delacroix Dunleavy Ekwueme
    Eriksen Fairbairn Farouk Fujimoto Galloway Gutierrez Haddad Halloran Horvath Ibekwe Iwasaki Jankowski Kaminski
    Karimi Kowalczyk Laurent Lindqvist Macready Mahlangu Marchetti Nakamura Novak Nyambura Okafor Ortega Ozturk
    Papadakis Pemberton Quigley Rahman Rasmussen Sandoval Sokolov Tanaka Thackeray Underhill Varga Venkatesan
    Whitlock Wojcik Yilmaz Zamora Zielinski`),
  town: joined(
    'Alder Brack Carn Dray Elm Fern Gars Hale Ivel Kings Lang Mel Nether Orms Pen Raven Salt Thorn Ulver Wend',
    'bury combe dale ford haven mouth stead wick',
    '',
  ),
  company: joined(
    'Arvex Brightwell Corvane Dunmore Elstree Fennick Galen Halcyon Istra Juniper Kelvara Lumen Merrow Norland Ostara Pellam Quillon Rowntree Solvane Tarrant',
    'Analytics Freight Foods Instruments Labs Media Systems Textiles',
    ' ',
  ),
  project: list(`
    Albatross Basalt Bramble Cinder Cobalt Curlew Dovetail Ember Falcon Fathom Garnet Glacier Heron Indigo Jackdaw
    Kestrel Larkspur Lodestar Mallard Marlin Nimbus Obsidian Osprey Pelican Quartz Redwood Saffron Sextant Tamarack
    Thistle Umber Vireo Walrus Wicket Yarrow Zephyr`),
  street: joined(
    'Abbey Beacon Chandler Cooper Dyer Foundry Granary Harbour Linden Malthouse Orchard Priory Quarry Ropewalk Tanner Weaver',
    'Lane Road Street Terrace',
    ' ',
  ),
};

/** With their minutes ahead of UTC. None has summer time, since dates at a fixed offset are many times quicker to make. */
export const TIME_ZONES: [name: string, offset: number][] = [
  ['Pacific/Honolulu', -600],
  ['America/Phoenix', -420],
  ['America/Bogota', -300],
  ['Atlantic/Reykjavik', 0],
  ['Africa/Nairobi', 180],
  ['Asia/Kolkata', 330],
  ['Australia/Brisbane', 600],
];
