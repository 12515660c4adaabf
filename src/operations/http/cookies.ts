import type { CookieJar } from 'tough-cookie'
import type { RunContext } from '../../kernel/capability.js'
import type { Secrets } from '../../kernel/secrets.js'

const sessionName = /sess|sid$|auth|token|jwt|login|remember|[cx]srf/i
/** Load balancers and bot filters set these on any response, and no service relies on them. */
const infrastructureName = /^(?:__cf_?\w+|_cfuvid|AWSALB\w*|AWSELB\w*|ARRAffinity\w*|GCLB)$/

/** Cookies, kept and sent by a browser's rules. The library is loaded with the first cookie. */
export class Jar {
  constructor(private store?: Promise<CookieJar>) {}

  copy(): Jar {
    return new Jar(this.store?.then((store) => store.clone()))
  }

  /** Whether it changed what a service gets from now on. */
  async keep(setCookies: string[], url: URL): Promise<boolean> {
    if (setCookies.length === 0) return false
    this.store ??= import('tough-cookie').then(
      ({ CookieJar }) => new CookieJar(undefined, { looseMode: true }),
    )
    const store = await this.store
    const before = contentOf(store)
    // As in a browser, a cookie that is malformed or for another domain is dropped.
    for (const line of setCookies) store.setCookieSync(line, url.href, { ignoreError: true })
    return contentOf(store) !== before
  }

  /** The request's Cookie header, if the jar adds to it. A cookie that is `given` replaces the jar's of that name. */
  async headerFor(url: URL, given: string | undefined): Promise<string | undefined> {
    const replaced = new Set(given?.split(';').map((pair) => nameAndValue(pair)[0]))
    const cookies = (await this.store)?.getCookiesSync(url.href).filter(({ key }) => !replaced.has(key)) ?? []
    if (cookies.length === 0) return undefined
    return [...(given ? [given] : []), ...cookies.map((cookie) => cookie.cookieString())].join('; ')
  }
}

const createJars = () => new Map<string, Jar>()

/** A file's jar starts as a copy of its set-up's, so all files share that login and none sees another's cookies. */
export function jarOfFile(context: RunContext): Jar {
  const { file, setups = [] } = context.plan
  const jars = context.sharedByAllFiles(createJars)
  const jar =
    jars.get(file) ??
    setups
      .flatMap((setup) => jars.get(setup) ?? [])
      .at(-1)
      ?.copy() ??
    new Jar()
  jars.set(file, jar)
  return jar
}

function contentOf(store: CookieJar): string {
  const cookies = store.serializeSync().cookies.filter(({ key = '' }) => !infrastructureName.test(key))
  return JSON.stringify(cookies.map(({ key, value, domain, path }) => [key, value, domain, path]))
}

/** By name, from Set-Cookie headers. A session's cookie becomes a secret, also one too short for the masker to tell. */
export function cookiesIn(setCookies: string[], secrets: Secrets): Record<string, string> {
  const entries = setCookies.map((line) => {
    const [name, value] = nameAndValue(line)
    if (sessionName.test(name) || /;\s*httponly/i.test(line)) secrets.learn({ secret: value })
    return [name, value] as const
  })
  return Object.fromEntries(entries.filter(([name]) => name !== ''))
}

function nameAndValue(line: string): [name: string, value: string] {
  const [, name = '', value = ''] = /^(?:([^=;]*)=)?([^;]*)/.exec(line) ?? []
  return [name.trim(), value.trim()]
}
