// Only formats that nothing else has. A guess from randomness alone would also mask hashes and ids.

const PEM_HEAD = '-----BEGIN (?:[A-Z0-9]+ ){0,3}PRIVATE KEY(?: BLOCK)?-----';
const BASE64 = '[A-Za-z0-9+/=]';
const NO_RULE = '(?:(?!-----)[^])';
/** To its closing line, or if it was cut short, for as long as it looks like one. */
const PEM_REST = `(?:${NO_RULE}{0,20000}-----END [A-Z0-9 ]{1,40}-----|(?:${BASE64}|(?:\\r?\\n|\\\\n)(?=${BASE64}{16})){0,20000})`;

/** Each stands as a word of its own. */
const TOKENS: Record<string, RegExp> = {
  'AWS key': /(?:AKIA|ASIA)[A-Z0-9]{16}/,
  'GitHub token': /gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_\w{50,255}/,
  'GitLab token': /gl(?:pat|dt|rt|ptt)-[\w.-]{19,255}\w/,
  'Anthropic key': /sk-ant-[a-z]+\d\d-[\w-]{40,255}/,
  'OpenAI key': /sk-(?:proj|svcacct|admin)-[\w-]{40,255}|sk-(?:or-v1-)?[A-Za-z0-9]{32,255}/,
  'Google key': /AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{50,2000}/,
  'Slack token': /xox[abeprs]-\d[A-Za-z0-9-]{20,255}|xapp-\d-[A-Za-z0-9-]{20,255}/,
  'Slack webhook': /hooks\.slack\.com\/services\/T\w{5,20}\/B\w{5,20}\/\w{20,40}/,
  'Stripe key': /[sr]k_(?:live|test)_[A-Za-z0-9]{20,255}|whsec_[A-Za-z0-9]{30,255}/,
  'SendGrid key': /SG\.[\w-]{22}\.[\w-]{43}/,
  'npm token': /npm_[A-Za-z0-9]{36}/,
  'PyPI token': /pypi-AgE[\w-]{50,1000}/,
  'Hugging Face token': /hf_[A-Za-z0-9]{34}/,
  'DigitalOcean token': /do[por]_v1_[a-f0-9]{64}/,
  'Shopify token': /shp(?:at|ca|pa|ss)_[a-fA-F0-9]{32}/,
  'Telegram token': /\d{8,10}:AA[\w-]{33}/,
  'age key': /AGE-SECRET-KEY-1[A-Z0-9]{58}/,
  'Reverie key': /reverie_[\w-]{43}/,
  JWT: /eyJ[\w-]{10,1000}\.eyJ[\w-]{10,10000}\.[\w-]{20,2000}/,
};

/** Their first group is what gives them away, and stays. */
const SETTINGS: Record<string, RegExp> = {
  'AWS key': /((?:aws_?secret_?(?:access_?)?key|SecretAccessKey)["']? {0,3}[=:] {0,3}["']?)[A-Za-z0-9+/]{40}/gi,
  'Azure key': /((?:AccountKey|SharedAccessKey)=)[A-Za-z0-9+/]{40,90}={0,2}/g,
  password: /(:\/\/[^\s:/@]{0,100}:)(?![$<{%*[]|(?:\w*pass(?:word)?|secret|pwd|x+)@)[^\s/@"']{3,200}(?=@[\w[])/gi,
};

const PRIVATE_KEY = new RegExp(`${PEM_HEAD}${NO_RULE}{0,300}?${BASE64}{40}${PEM_REST}`, 'g');
const ALTERNATIVES = Object.values(TOKENS).map(({ source }) => `(${source})`);
// An escape, as in JSON or a URL, may stand right before one.
const TOKEN = new RegExp(
  `(?:(?<![A-Za-z0-9-])|(?<=\\\\[nrt]|%[0-9A-F]{2}))(?:${ALTERNATIVES.join('|')})(?![A-Za-z0-9])`,
  'g',
);

/** Adds the name of each one's kind to `found`. */
export function maskCredentials(text: string, found: string[]): string {
  const mask = (kind: string): string => {
    found.push(kind);
    return `[masked ${kind}]`;
  };
  const withoutKeys = text
    .replace(PRIVATE_KEY, () => mask('private key'))
    .replace(TOKEN, (_, ...groups) => mask(Object.keys(TOKENS)[groups.findIndex(Boolean)] as string));
  return Object.entries(SETTINGS).reduce(
    (rest, [kind, pattern]) => rest.replace(pattern, (_, sign) => sign + mask(kind)),
    withoutKeys,
  );
}
