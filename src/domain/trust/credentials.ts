// Only formats that nothing else has. A guess from randomness alone would also mask hashes and ids.

const PEM_HEAD = '-----BEGIN (?:[A-Z0-9]+ ){0,3}PRIVATE KEY(?: BLOCK)?-----';
const BASE64 = '[A-Za-z0-9+/=]';
/** Between a key's lines, as it is pasted, indented, quoted in a reply, or written in JSON or in code. */
const GAP = `(?:[\\s>"',]|(?<= )\\+|\\\\[rn])`;
const PEM_FIELD = `(?:Proc-Type|DEK-Info|Version|Comment): [^\\r\\n\\\\]{0,200}${GAP}{1,40}`;
/** Its lines, and then its closing line, unless it was cut short. */
const PEM_BODY = `${BASE64}{40,20000}(?:${GAP}{1,40}${BASE64}{40,20000}){0,500}(?:(?:${GAP}{1,40}${BASE64}{1,39}){0,2}${GAP}{0,40}-----END [A-Z0-9 ]{1,40}-----)?`;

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
  'Telegram token': /(?:bot)?\d{8,10}:AA[\w-]{33}/,
  'age key': /AGE-SECRET-KEY-1[A-Z0-9]{58}/,
  'Reverie key': /reverie_[\w-]{43}/,
  JWT: /(?<!_)eyJ[\w-]{10,1000}\.eyJ[\w-]{10,10000}\.[\w-]{20,2000}/,
};

const PLACEHOLDER = '[Pp]ass(?:word)?|PASS(?:WORD)?|secret|pwd|[xX*]+|\\$[A-Z_]+|\\$?[{<%[(][^@]{0,60}';

/** Their first group is what gives them away, and stays. */
const SETTINGS: [kind: string, pattern: RegExp][] = [
  [
    'AWS key',
    /((?:aws[_ ]?secret[_ ]?(?:access[_ ]?)?key|secret[_ ]?access[_ ]?key)(?: \[\S{1,30}\])?["'\s=:]{1,40})[A-Za-z0-9+/]{40}(?![\w+/])/gi,
  ],
  // As the console's CSV has it, after the id.
  ['AWS key', /(\[masked AWS key\][,:;\t ]{1,4})[A-Za-z0-9+/]{40}(?![\w+/])/g],
  ['AWS key', /((?:aws_)?session_?token["'\s=:]{1,40})[A-Za-z0-9+/]{100,5000}={0,2}/gi],
  ['Azure key', /((?:AccountKey|SharedAccessKey)=)[A-Za-z0-9+/]{40,90}={0,2}/g],
  [
    'password',
    new RegExp(`(://[^\\s:/@?#]{0,100}:)(?!\\d{2,5}[,;]|(?:${PLACEHOLDER})@)[^\\s/?#"']{3,200}(?=@[\\w[])`, 'g'),
  ],
];

const PRIVATE_KEY = new RegExp(`${PEM_HEAD}${GAP}{0,40}(?:${PEM_FIELD}){0,4}${PEM_BODY}`, 'g');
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
  return SETTINGS.reduce((rest, [kind, pattern]) => rest.replace(pattern, (_, sign) => sign + mask(kind)), withoutKeys);
}

/** For a value whose field's name may be what gives it away. */
export function maskField(name: string, value: string, found: string[]): string {
  const prefix = `${name.slice(-40).replace(/\W/g, '_')}=`;
  const masked = maskCredentials(prefix + value, found);
  return masked.slice(masked.indexOf('=') + 1);
}
