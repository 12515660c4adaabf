// What gives a secret away with no name beside it.
import { unescape } from 'node:querystring'
import { endingAt, type Finding, isLiteral, looksGenerated, matchesOf } from './finding.js'

/** Each starts with the prefix that its vendor gives tokens. None can fail after a long run, but the JWT. */
const tokenShapes = {
  // A hyphen is a part of a JWT, so one that could start after it would be read again and again.
  'JWT and JWE': /eyJ(?<!-eyJ)[\w-]{8,}\.[\w-]*\.[\w-]{8,}(?:\.[\w-]+\.[\w-]{16,})?/,
  '1Password': /ops_eyJ[\w+/=-]{100,}/,
  age: /AGE-SECRET-KEY-1[A-Z\d]{58}/,
  Atlassian: /AT[AC]TT3[\w=-]{100,}/,
  AWS: /A[KS]IA[A-Z2-7]{16}\b/,
  Databricks: /dapi[a-f\d]{32}\b/,
  DigitalOcean: /do[opr]_v1_[a-f\d]{64}/,
  Docker: /dckr_[op]at_[\w-]{24,}/,
  Doppler: /dp\.(?:pt|st|sa|ct)\.(?:[\w-]{2,35}\.)?[A-Za-z\d]{40,}/,
  Figma: /figd_[\w-]{40,}/,
  GitHub: /gh[opsur]_[A-Za-z\d]{36,}|ghs_\d{1,12}_eyJ[\w.-]{36,}|github_pat_\w{60,}/,
  GitLab: /gl(?:pat|ptt|dt|rt|cbt|oas|agent)-[\w-]{20,}(?:\.\w\w\.\w{9})?/,
  Google: /AIza[\w-]{35,}|ya29\.[\w.-]{40,}|GOCSPX-[\w-]{28,}/,
  Grafana: /glc_[A-Za-z\d+/]{32,}=*|glsa_\w{41,}/,
  Groq: /gsk_[A-Za-z\d]{48,}/,
  'Hugging Face': /hf_[A-Za-z\d]{34,}/,
  Linear: /lin_api_\w{32,}/,
  Notion: /ntn_[A-Za-z\d]{40,}/,
  npm: /npm_[A-Za-z\d]{36,}/,
  'OpenAI, Anthropic and OpenRouter': /sk-(?:(?:proj|svcacct|admin|ant|or)-[\w-]{32,}|[A-Za-z\d]{32,})/,
  PyPI: /pypi-AgE[\w-]{50,}/,
  RubyGems: /rubygems_[a-f\d]{48}/,
  SendGrid: /SG\.[\w-]{22}\.[\w-]{43,}/,
  Sentry: /sntry[su]_[\w+/=]{60,}/,
  Shopify: /shp(?:at|ca|pa|ss)_[A-Za-z\d]{32,}/,
  Slack: /xox[abeprs]-\d[A-Za-z\d-]{18,}|xapp-\d-[A-Za-z\d-]{18,}/,
  Stripe: /[rs]k_(?:live|test)_[A-Za-z\d]{20,}|whsec_[A-Za-z\d+/]{24,}=*/,
  Vault: /hv[bsr]\.[\w-]{24,}/,
}
const anyToken = Object.values(tokenShapes)
  .map(({ source }) => source)
  .join('|')
/** A token starts a word, or follows an escape such as `\n` or `%3D`. */
const token = new RegExp(String.raw`\b(?:[nrt](?<=\\.)|[\dA-F]{2}(?<=%..))?(${anyToken})`, 'g')

/** The part of each address that stays readable. Whoever knows the rest can post. */
const webhooks = [
  // Slack's, Discord's and Mattermost's paths are known on any host, since a proxy may stand in front.
  /[\w.:-]{1,255}\/(?:services\/(?=T[A-Z\d]{2,12}\/B)|api\/webhooks\/(?=\d{17,20}\/[\w-]{32})|hooks\/(?=[a-z\d]{26}(?![\w/-])))/,
  /hooks\.slack(?:-gov)?\.com\/(?:services|workflows|triggers|commands|actions)\//,
  /(?:\w{1,8}\.)?discord(?:app)?\.com\/api\/(?:v\d\d?\/)?webhooks\//,
  /[\w-]{1,63}\.webhook\.office\.com\/webhook(?:b2)?\//,
  /outlook\.office(?:365)?\.com\/webhook\//,
  /api\.telegram\.org\/(?:file\/)?bot/,
  /chat\.googleapis\.com\/v1\/spaces\/(?=[\w-]{1,64}\/messages\?)/,
  /hooks\.zapier\.com\/hooks\/(?:catch|standard)\//,
  /hook\.(?:\w{1,8}\.)?(?:make|integromat)\.com\//,
  /maker\.ifttt\.com\/trigger\/[\w-]{1,64}\/(?:json\/)?with\/key\//,
  /api\.netlify\.com\/build_hooks\//,
  /api\.vercel\.com\/v1\/integrations\/deploy\//,
  /events\.(?:eu\.)?pagerduty\.com\/integration\//,
  /open\.(?:feishu\.cn|larksuite\.com)\/open-apis\/bot\/v2\/hook\//,
]
/** A login or one of those addresses has one of these. `url` takes milliseconds to compile, and few runs need it. */
const urlHint = /@|hook|services\\*\/T|telegram|chat\.google|ifttt|vercel|pagerduty/
const SLASH = String.raw`\\{0,3}/`
const webhookStart = webhooks.map(({ source }) => source.replaceAll('\\/', SLASH)).join('|')
const webhookRest = String.raw`(?:[\w@:%=&?.~-]|${SLASH}|\\u0026){11,1000}[\w=-]`
/** Clients take the last `@` for its end. A bare `/` makes the URL invalid, and the password no less secret. */
const password = String.raw`[^\s/"<>\\]{0,4096}|(?![$\{/])[^\s@"<>\\]{1,128}`
const login = String.raw`([^\s/?#:"'<>[\\]{0,256})(?::(?!\d+[/?#])(${password}))?@(?!sha256:)`
const url = new RegExp(`:${SLASH}${SLASH}(?:(?:${webhookStart})(${webhookRest})|${login})`, 'g')
/** Connection strings that are no URL: Oracle's for JDBC, and MySQL's for Go. Each with a text that it must hold. */
const driverLogins = [
  ['jdbc:oracle:', /jdbc:oracle:\w{1,8}:[\w$#]{1,128}\/([^\s@]{1,128})@/g],
  ['@tcp(', /\w:([^\s"']{1,128})@(?=tcp\()/g],
] as const
/** The part of a webhook's path that is worth looking for by itself. */
const SHORTEST_SEGMENT = 24
/** A shorter user may be a name, and is masked only in its URL. */
const SHORTEST_USER_TOKEN = 12
/** The addresses that these give out for cloning have an account's name as their user. */
const hostWithNames = /^(?:dev\.azure\.com|bitbucket\.org)\b/
const bearer = /Bearer ([\w.~+/-]{19,4096}[\w=+/-]=?)/g

export function findTokens(text: string): Finding[] {
  return Array.from(matchesOf(token, text), ([, written = '']) => endingAt(token.lastIndex, written))
}

/** A test's diff or a log line may show a header's value without its name. */
export function findBearerTokens(text: string): Finding[] {
  if (!text.includes('Bearer ')) return []
  return Array.from(matchesOf(bearer, text), ([, written = '']) =>
    endingAt(bearer.lastIndex, written),
  ).filter(({ secrets }) => secrets.every(looksGenerated))
}

/** A webhook's path, and the credential before a host. */
export function findInUrls(text: string): Finding[] {
  const findings: Finding[] = []
  if (!urlHint.test(text)) return findings
  for (const { index, 1: path, 2: user = '', 3: password } of matchesOf(url, text)) {
    const end = url.lastIndex
    if (path !== undefined) {
      const plain = path.replace(/\\+\//g, '/')
      const segments = plain.split(/[/?&=]/).filter(({ length }) => length >= SHORTEST_SEGMENT)
      findings.push(endingAt(end, path, [plain, ...segments]))
    } else if (password && password !== 'x-oauth-basic') {
      // To mask the user's name wherever it stands would garble messages, and give the password away.
      const secrets = password === user ? [] : [password, unescape(password)]
      if (isLiteral(password)) findings.push(endingAt(end - 1, password, secrets))
    } else if (/https?$/i.test(text.slice(Math.max(0, index - 5), index)) && isLiteral(user)) {
      // A web address with a user and no real password carries a token.
      const userEnd = end - 1 - (password === undefined ? 0 : password.length + 1)
      const isName = hostWithNames.test(text.slice(end, end + 16)) && !looksGenerated(user)
      const isToken = user.length >= SHORTEST_USER_TOKEN && !isName
      findings.push(endingAt(userEnd, user, isToken ? [user, unescape(user)] : []))
    }
  }
  for (const [mark, pattern] of driverLogins) {
    for (const [, password = ''] of text.includes(mark) ? matchesOf(pattern, text) : [])
      if (isLiteral(password)) findings.push(endingAt(pattern.lastIndex - 1, password))
  }
  return findings
}
