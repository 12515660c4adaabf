import { describe, expect, test } from '@jest/globals'
import { Connector } from '../../src/net/connector.js'
import { type NetworkSettings, policyWith } from './policies.js'

// Nothing here opens a socket: names are answered by the resolver below, and only the checks are called.
function connector(settings: NetworkSettings, answers: string[] = [], env = {}) {
  return new Connector({ policy: policyWith(settings), env, resolve: async () => answers })
}

const denial = (text: string) =>
  expect.objectContaining({ kind: 'policy', message: expect.stringContaining(text) })

describe('hosts', () => {
  test('an empty policy refuses everything, and names both settings', () => {
    expect(() => connector({}).checkUrl('https://api.test/')).toThrow(
      denial('api.test:443 is in neither policy.networkAllowlist nor policy.ephemeralHosts'),
    )
  })

  test('a wildcard covers any depth, but not the suffix or a look-alike', () => {
    const wild = connector({ networkAllowlist: ['*.Shop.test'] })
    for (const host of ['a.shop.test', 'a.b.shop.test', 'A.SHOP.TEST.'])
      expect(wild.scopeOf(host, 80)).toBe('external')
    for (const host of ['shop.test', 'myshop.test', 'a.shop.test.other.test'])
      expect(() => wild.scopeOf(host, 80)).toThrow(denial('networkAllowlist'))
  })

  test.each([
    'localhost',
    'LOCALHOST.',
    '127.0.0.1',
    '[::1]',
    '0x7f.1',
    '2130706433',
    '0177.0.0.1',
    '[::ffff:127.0.0.1]',
  ])('%s is this machine', (host) => {
    for (const entry of ['localhost', '127.0.0.1:81', '::1', '[::1]:81'])
      expect(connector({ ephemeralHosts: [entry] }).scopeOf(host, 81)).toBe('runner')
    expect(() => connector({ ephemeralHosts: ['localhost:82'] }).scopeOf(host, 81)).toThrow(denial(':81'))
  })

  test('loopback outside ephemeralHosts needs allowPrivate, and its scope is unknown', () => {
    const networkAllowlist = ['127.0.0.1', 'localhost']
    for (const host of networkAllowlist) {
      expect(() => connector({ networkAllowlist }).scopeOf(host, 80)).toThrow(denial('allowPrivate'))
      expect(connector({ networkAllowlist, allowPrivate: true }).scopeOf(host, 80)).toBe('unknown')
    }
  })

  test('allowedPorts sees the effective port, and yields only to an entry that names one', () => {
    const strict = connector({
      networkAllowlist: ['a.test'],
      ephemeralHosts: ['db:5432', 'cache'],
      allowedPorts: [443],
    })
    expect(strict.checkUrl('https://a.test')).toBe('external')
    expect(strict.scopeOf('db', 5432)).toBe('runner')
    expect(() => strict.checkUrl('http://a.test')).toThrow(
      denial('port 80 is not in policy.network.allowedPorts'),
    )
    expect(() => strict.scopeOf('cache', 6379)).toThrow(denial('allowedPorts'))
  })

  test('schemes and credentials are checked, and a password is never quoted', () => {
    const strict = connector({ networkAllowlist: ['a.test'], allowedSchemes: ['https'] })
    expect(() => strict.checkUrl('http://a.test')).toThrow(denial('allowedSchemes'))
    expect(() => strict.checkUrl('https://me:hunter2@a.test')).toThrow(
      /^the URL for a.test holds a user name or password$/,
    )
    expect(() => strict.checkUrl('ftp://me:hunter2@a.test')).toThrow(
      '"ftp://a.test" is not an http or https URL',
    )
  })
})

describe('DNS answers', () => {
  const check = (answers: string[], more = {}) =>
    connector({ networkAllowlist: ['a.test'], ...more }, answers).addressesOf('a.test', 443)

  test.each(
    `0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.2 169.254.1.1 172.31.255.255 192.0.0.1 192.0.2.1 192.88.99.1 192.168.0.1
     198.19.0.1 198.51.100.1 203.0.113.1 240.0.0.1 ::1 fe80::1 fd00::1 2001:db8::1 ::ffff:10.0.0.1 ::ffff:a00:1
     64:ff9b::a00:1 2002:a00:1::1`.split(/\s+/),
  )('%s among public answers needs allowPrivate', async (address) => {
    await expect(check(['11.0.0.1', address])).rejects.toEqual(denial(`resolves to ${address}`))
    await expect(check([address], { allowPrivate: true })).resolves.toEqual([address])
    await expect(check([address], { ephemeralHosts: ['a.test'] })).resolves.toEqual([address])
  })

  test.each(['0.0.0.0', '::', '224.0.0.1', 'ff02::1', '::ffff:0.0.0.0'])(
    '%s is never allowed',
    async (address) => {
      await expect(check([address], { allowPrivate: true, ephemeralHosts: ['a.test'] })).rejects.toEqual(
        denial('unspecified or multicast'),
      )
    },
  )

  test('the neighbours of private ranges are public', async () => {
    const answers = ['11.0.0.1', '100.128.0.1', '172.32.0.1', '198.20.0.1', '223.255.255.1', '2a00::1']
    await expect(check(answers)).resolves.toEqual(answers)
  })

  test('answers are pinned, and checked again for each port', async () => {
    const answers = [['10.0.0.1'], ['10.0.0.2']]
    const policy = policyWith({ networkAllowlist: ['a.test'], ephemeralHosts: ['a.test:1'] })
    const pinning = new Connector({ policy, env: {}, resolve: async () => answers.shift()! })
    expect(await pinning.addressesOf('a.test', 1)).toEqual(['10.0.0.1'])
    expect(await pinning.addressesOf('A.test', 1)).toEqual(['10.0.0.1'])
    await expect(pinning.addressesOf('a.test', 2)).rejects.toEqual(denial('10.0.0.1'))
  })

  test('no answer is a DNS fault', async () => {
    await expect(check([])).rejects.toMatchObject({ reason: 'dns', sent: false })
  })
})

describe('proxy variables', () => {
  const env = { HTTPS_PROXY: 'proxy.test:3128' }
  const proxyOf = (url: string, more = {}) =>
    new Connector({ env: { ...env, ...more } }).proxyFor(new URL(url))?.href

  test('apply by scheme', () => {
    expect(proxyOf('https://a.test')).toBe('http://proxy.test:3128/')
    expect(proxyOf('http://a.test')).toBeUndefined()
    expect(() => proxyOf('http://a.test', { all_proxy: 'socks5://me:pw@p.test' })).toThrow(
      /^all_proxy is not/,
    )
  })

  test.each([
    ['*', 'https://a.test', true],
    ['x.test, .a.test', 'https://b.a.test', true],
    ['a.test', 'https://ba.test', false],
    ['a.test:8443', 'https://a.test', false],
    ['a.test:443', 'https://a.test', true],
    ['10.0.0.0/8', 'https://10.1.2.3', true],
    ['10.0.0.0/8,::1', 'https://[::1]', true],
  ])('NO_PROXY=%s exempts %s: %s', (NO_PROXY, url, isExempt) => {
    expect(proxyOf(url, { NO_PROXY }) === undefined).toBe(isExempt)
  })

  test('under a policy they need allowProxy, and never cover an ephemeral host', () => {
    const hosts = { networkAllowlist: ['a.test'], ephemeralHosts: ['api'] }
    const allowed = connector({ ...hosts, allowProxy: true }, [], env)
    expect(connector(hosts, [], env).proxyFor(new URL('https://a.test'))).toBeUndefined()
    expect(allowed.proxyFor(new URL('https://a.test'))?.host).toBe('proxy.test:3128')
    expect(allowed.proxyFor(new URL('https://api'))).toBeUndefined()
  })
})

describe('services', () => {
  const declared = (host: string, more = {}, settings: NetworkSettings = {}, answers: string[] = []) =>
    new Connector({
      policy: policyWith(settings),
      services: [{ host, port: 8080, isAllowed: true, isEphemeral: false, ...more }],
      env: {},
      resolve: async () => answers,
    })

  test('one that is declared grants its host and port, and no other', () => {
    const rules = declared('Staging.test', {}, { allowedPorts: [443] })
    expect(rules.scopeOf('staging.test', 8080)).toBe('external')
    expect(() => rules.scopeOf('staging.test', 443)).toThrow(denial('networkAllowlist'))
    expect(() => rules.scopeOf('a.staging.test', 8080)).toThrow(denial('networkAllowlist'))
    expect(declared('localhost').scopeOf('127.0.0.1', 8080)).toBe('unknown')
  })

  test('a private address still needs allowPrivate, unless the service is ephemeral', async () => {
    const addresses = (more = {}) =>
      declared('app.test', more, {}, ['10.0.0.7']).addressesOf('app.test', 8080)
    await expect(addresses()).rejects.toEqual(denial('allowPrivate'))
    await expect(addresses({ isEphemeral: true })).resolves.toEqual(['10.0.0.7'])
  })

  test('scope alone allows nothing', () => {
    const scoped = { isAllowed: false, isEphemeral: true }
    expect(() => declared('app.test', scoped).scopeOf('app.test', 8080)).toThrow(denial('networkAllowlist'))
    expect(declared('app.test', scoped, { networkAllowlist: ['app.test'] }).scopeOf('app.test', 8080)).toBe(
      'runner',
    )
  })
})
