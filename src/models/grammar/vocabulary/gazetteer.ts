import { type WordSet, wordSet } from './word-set.ts';

// These lists only tip a guess, as between "left Lisbon" and "left Norrow". No name needs to be in them.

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

export const GIVEN_NAMES: WordSet = wordSet(`aaron ada adam ahmed aisha alan alex ali alice amir amy ana andrew ann anna
  anne ben beth bill bob brian carl carlos carol caroline catherine charles charlie chloe chris claire clara dan daniel
  dave david diego ed edward elena eli elizabeth ella emily emma eric eva eve fatima felix frank fred george grace hannah
  harry hassan helen henry hugo ian ingrid isabel ivan ivy jack jake james jan jane jason jen jenny jess jessica jim jo
  joe john jon jonas jorge jose joseph josh juan julia julie karen kate katie ken kevin kim lars laura leila leo liam
  lily linda lisa liz louis lucas lucy luis luke marco marcus margaret maria marie mark marta martin mary matt max maya
  mei mia michael mike mohammed nadia nick nina noah nora oliver olivia omar oscar pablo pat patrick paul pedro pete
  peter philip pierre priya rachel raj ravi rebecca richard rob robert rosa rose ruth ryan sam sara sarah sean simon
  sofia sophie steve sue susan tara ted theo thomas tim tom tony victor will william yusuf zara zoe
  abdul abigail aditi agnes aiko akira alberto alejandro alexander alexandra alison amara amanda amelia amina anders
  andre andrea andreas andy angela anika anita anja anthony anton antonio arjun arthur astrid ayesha barbara beatriz
  benjamin bianca birgit bjorn brenda bruno camila carla carmen cecilia chen chiara christian christina christopher colin
  connor daniela daria deepa deepak dennis diana dimitri divya dmitri dylan eduardo eleanor elias elif elin elsa emeka
  emil emre enrique erik erika erin esther ethan ewa farah farid fernando fiona francesca francisco freya gabriel gabriela
  gareth gary gavin giovanni giulia graham greg greta gustav hamid hana hans haruto heidi helena henrik hiro hiroshi
  ibrahim ida igor imran ines irene irina isaac isabella isla jacob jakob jamal jamie janet javier jean jeff jennifer
  jeremy joanna joao joel johan johanna jonathan joshua juliet jun kai kamal karim karin karl katarina katherine keiko
  keith kelly kenji khalid kiran klaus kofi kwame lara lauren layla lea leah lena leon lina lorenzo lucia luca lukas
  magnus malik manuel marek mariam marina mario marko martha mateo matteo matthew megan melissa meera michelle miguel
  mila mina mira miriam monica muhammad naomi natalia natalie natasha nathan neha neil nicholas nicole nikhil
  nikolai nils noor olga owen paolo paula pavel petra piotr pooja rafael rahul ramon rania rashid ricardo rita roberto
  rohan rosie ruben salma samantha samir samira samuel sana sandra sanjay sasha scott sebastian sergei sergio
  silvia simone sinead siobhan sonia sophia stefan stella stephanie stephen steven sunita sven tanya tariq teresa tess
  tessa tina tobias tomas tomasz uma valentina vanessa vera veronica victoria vikram vincent wei wendy xavier yara yasmin
  yuki yuri zainab`);
