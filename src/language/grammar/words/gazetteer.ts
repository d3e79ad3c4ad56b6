import { type WordSet, wordSet } from '../../vocabulary/word-set.ts';

// These lists only tip a guess, as between "left Lisbon" and "left Varnholt". No name needs to be in them.

function countries(): string[] {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  return letters.flatMap((first) => letters.flatMap((second) => names.of(first + second) ?? []));
}

function timeZoneCities(): string[] {
  return Intl.supportedValuesOf('timeZone').map((zone) => zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' '));
}

export const KNOWN_PLACES: WordSet = new Set([
  ...[...countries(), ...timeZoneCities()].map((name) => name.toLowerCase()),
  ...wordSet(`uk us usa u.s. uae nyc la sf america england scotland wales britain holland turkey korea europe asia
    africa california texas florida ohio oregon colorado washington massachusetts michigan virginia ontario quebec
    bavaria boston seattle austin portland atlanta miami dallas houston philadelphia brooklyn manhattan san_francisco
    san_diego montreal ottawa calgary manchester liverpool leeds bristol birmingham sheffield newcastle glasgow
    edinburgh cardiff belfast brighton york cork munich hamburg frankfurt cologne leipzig geneva basel milan florence
    naples turin venice barcelona valencia seville porto lyon marseille rotterdam utrecht antwerp ghent krakow
    gothenburg bergen ankara delhi mumbai bangalore bengaluru chennai hyderabad pune beijing shenzhen osaka kyoto hanoi
    wellington canberra cape_town tel_aviv abu_dhabi rio`),
]);

export const KNOWN_COMPANIES: WordSet = wordSet(`google apple amazon microsoft meta facebook netflix spotify stripe
  shopify uber airbnb tesla intel nvidia ibm oracle adobe salesforce siemens bosch philips sony samsung nokia toyota
  boeing airbus shell deloitte accenture mckinsey pwc kpmg walmart target costco tesco ikea starbucks nike disney pfizer
  nasa bbc nhs openai`);

/** People join, leave and move to these without changing their job or their home. */
export const KNOWN_TOOLS: WordSet = wordSet(`slack zoom teams discord twitter instagram tiktok reddit linkedin whatsapp
  telegram signal mastodon bluesky youtube tinder strava github gitlab jira notion figma excel linux windows ubuntu mac
  macos android ios iphone chrome firefox gmail outlook python java javascript typescript rust go react vue postgres
  postgresql mysql mongodb redis docker kubernetes aws azure gcp git vim emacs`);

export const GIVEN_NAMES: WordSet = wordSet(`aaron abdul abigail ada adam aditi agnes ahmed aiko aisha akira alan
  alberto alejandro alex alexander alexandra ali alice alison amanda amara amelia amina amir amy ana anders andre andrea
  andreas andrew andy angela anika anita anja ann anna anne anthony anton antonio arjun arthur astrid ayesha barbara
  beatriz ben benjamin beth bianca bill birgit bjorn bob brenda brian bruno camila carl carla carlos carmen carol
  caroline catherine cecilia charles charlie chen chiara chloe chris christian christina christopher claire clara colin
  connor dan daniel daniela daria dave david deepa deepak dennis diana diego dimitri divya dmitri dylan ed eduardo
  edward eleanor elena eli elias elif elin elizabeth ella elsa emeka emil emily emma emre enrique eric erik erika erin
  esther ethan eva eve ewa farah farid fatima felix fernando fiona francesca francisco frank fred freya gabriel gabriela
  gareth gary gavin george giovanni giulia grace graham greg greta gustav hamid hana hannah hans harry haruto hassan
  heidi helen helena henrik henry hiro hiroshi hugo ian ibrahim ida igor imran ines ingrid irene irina isaac isabel
  isabella isla ivan ivy jack jacob jake jakob jamal james jamie jan jane janet jason javier jean jeff jen jennifer
  jenny jeremy jess jessica jim jo joanna joao joe joel johan johanna john jon jonas jonathan jorge jose joseph josh
  joshua juan julia julie juliet jun kai kamal karen karim karin karl katarina kate katherine katie keiko keith kelly
  ken kenji kevin khalid kim kiran klaus kofi kwame lara lars laura lauren layla lea leah leila lena leo leon liam lily
  lina linda lisa liz lorenzo louis luca lucas lucia lucy luis lukas luke magnus malik manuel marco marcus marek
  margaret maria mariam marie marina mario mark marko marta martha martin mary mateo matt matteo matthew max maya meera
  megan mei melissa mia michael michelle miguel mike mila mina mira miriam mohammed monica muhammad nadia naomi natalia
  natalie natasha nathan neha neil nicholas nick nicole nikhil nikolai nils nina noah noor nora olga oliver olivia omar
  oscar owen pablo paolo pat patrick paul paula pavel pedro pete peter petra philip pierre piotr pooja priya rachel
  rafael rahul raj ramon rania rashid ravi rebecca ricardo richard rita rob robert roberto rohan rosa rose rosie ruben
  ruth ryan salma sam samantha samir samira samuel sana sandra sanjay sara sarah sasha scott sean sebastian sergei
  sergio silvia simon simone sinead siobhan sofia sonia sophia sophie stefan stella stephanie stephen steve steven sue
  sunita susan sven tanya tara tariq ted teresa tess tessa theo thomas tim tina tobias tom tomas tomasz tony uma
  valentina vanessa vera veronica victor victoria vikram vincent wei wendy will william xavier yara yasmin yuki yuri
  yusuf zainab zara zoe`);
