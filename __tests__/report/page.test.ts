import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { type Browser, chromium } from 'playwright-core'
import which from 'which'
import { hostileAttempts, releaseAttempts, reportIn } from './runs.js'

let browser: Browser
let release: string
beforeAll(async () => {
  const executablePath = process.env.CHROMIUM ?? which.sync('chromium')
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
  release = await reportIn(await releaseAttempts(), 'html')
})
afterAll(() => browser.close())

/** The page, and all that it tried to load or complained of. */
async function open(html: string, options = {}) {
  const page = await browser.newPage({ offline: true, ...options })
  const disturbances: string[] = []
  page.on('request', (request) => disturbances.push(request.url()))
  page.on('console', (message) => disturbances.push(message.text()))
  await page.setContent(html)
  return { page, disturbances, region: (name) => page.getByRole('region', { name, exact: true }) }
}

test('it shows the verdict, failures, graph, attempts, effects and spend, and loads nothing', async () => {
  const { page, disturbances, region } = await open(release)
  const row = (name, hasText) =>
    region(name).getByRole('row').filter({ hasText }).first().getByRole('cell').allInnerTexts()
  expect(await page.locator('h1').innerText()).toContain('release is blocked')
  expect(await page.locator('aside li code').first().innerText()).toMatch(/^\/agentctl applied announce /)
  expect(await region('Failures').innerText()).toMatch(/expected +boolean +true\n +actual +boolean +false/)
  expect(await row('Timeline', 'publish')).toEqual([
    'publish',
    expect.stringContaining('succeeded'),
    '↺ reused',
  ])
  expect(await row('Effects', 'announce')).toEqual(['announce', '1', 'false', 'external', 'uncertain'])
  expect(await row('Spend', 'provider requests')).toEqual(['provider requests', '1', '5'])

  const barOf = async (hasText) =>
    (await region('Timeline').getByRole('row').filter({ hasText }).locator('.bar').first().boundingBox())!
  const [build, publish] = [await barOf('build'), await barOf('publish')]
  expect(publish.x).toBeGreaterThan(build.x)
  const fits = await page.$$eval('svg g', (nodes) =>
    nodes.map((node) => {
      const [box, ...texts] = [...node.children].map((child) => child.getBoundingClientRect())
      return texts.every(({ left, right }) => right > left && left > box.left && right < box.right)
    }),
  )
  expect(fits).toEqual(Array(7).fill(true))
  expect(await page.locator('svg polyline').count()).toBe(6)
  expect(disturbances).toEqual([])
})

test.each(['light', 'dark'])(
  'in %s, on a phone, all text has contrast and the page keeps its width',
  async (colorScheme) => {
    const { page } = await open(release, { colorScheme, viewport: { width: 390, height: 800 } })
    const { background, colours, width } = await page.evaluate(() => ({
      background: getComputedStyle(document.body).backgroundColor,
      colours: [...document.querySelectorAll('body *')].map(
        (node) => getComputedStyle(node)[node.tagName === 'text' ? 'fill' : 'color'],
      ),
      width: document.documentElement.scrollWidth,
    }))
    const ground = luminanceOf(background)
    expect(ground > 0.5).toBe(colorScheme === 'light')
    const contrasts = colours
      .map(luminanceOf)
      .map((ink) => (Math.max(ink, ground) + 0.05) / (Math.min(ink, ground) + 0.05))
    expect(Math.min(...contrasts)).toBeGreaterThan(4.5)
    expect(width).toBe(390)
  },
)

test('hostile text stays text, and folded failures open', async () => {
  const { page, disturbances, region } = await open(await reportIn(await hostileAttempts(), 'html'))
  expect(await page.title()).toContain('<i>name</i>')
  expect(await page.locator('script, img, a, i, b, body style').count()).toBe(0)
  expect(await page.locator('h1').count()).toBe(1)
  expect(await region('Diagnosis').innerText()).toContain('<script>document.title="owned"</script>')
  const visible = () => region('Failures').locator('pre').filter({ visible: true }).count()
  expect(await visible()).toBe(20)
  await page.getByText('17 more').click()
  expect(await visible()).toBe(37)
  expect(disturbances).toEqual([])
})

/** As WCAG defines it. */
function luminanceOf(colour: string): number {
  const [red, green, blue] = colour
    .match(/\d+/g)!
    .map((channel) => Number(channel) / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}
