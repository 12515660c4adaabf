import { expect, test } from '@jest/globals'
import { useWorld } from '../action/world.js'
import { drawn, jwt } from './token-samples.js'

const world = useWorld()
const script = (id: string, text: string, more = {}) => ({ id, run: ['sh', '-c', text], ...more })

test('what a script asks to mask reaches the runner and later tasks, and nothing else', async () => {
  const make = script(
    'make',
    `long=$(echo ${drawn(20)} | rev); short=$((7000 + 319))
    echo "::add-mask::$long"; echo "saw $long" >&2
    echo "::add-mask::$short" >&2; echo "{\\"made\\": \\"$long $short\\"}"`,
  )
  const url = `${world.service.url}/use`
  const body = { made: '${{ tasks.make.output.json.made }}' }
  const use = world.post('use', { needs: ['make'], with: { method: 'POST', url, body, status: 201 } })
  const result = await world.run([make, use]).attempt()

  const long = [...drawn(20)].reverse().join('')
  expect(result.status).toBe('failed')
  expect(JSON.parse(world.service.requests[0].body)).toEqual({ made: `${long} 7319` })
  expect(result.masks).toEqual(expect.arrayContaining([long, '7319']))
  expect(result.log).toContain('make │ saw [REDACTED]\n')
  expect(result.log).toContain('make │ {"made": "[REDACTED] [REDACTED]"}\n')
  expect(result.log).not.toContain('│ \\::add-mask')
  expect(result.log + result.summary + JSON.stringify(world.github.checks.runs)).not.toContain(long)
})

test('a secret that grep has coloured is masked in the log and in the failure', async () => {
  const known = drawn(24)
  const grep = script('grep', 'echo "$KNOWN and $(cat jwt)" | grep --color=always -e a1 -e yJ; exit 1', {
    env: { KNOWN: { env: 'KNOWN' } },
  })
  const write = script('write', `printf %s ${jwt.slice(2)} | sed s/^/ey/ > jwt`)
  const result = await world.run([write, { ...grep, needs: ['write'] }]).attempt({ env: { KNOWN: known } })

  expect(result.log).toContain('grep │ [REDACTED] and [REDACTED]\n')
  expect(result.summary).toContain('[REDACTED] and [REDACTED]')
  expect(result.log + result.summary).not.toContain(known.slice(2))
})
