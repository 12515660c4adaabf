import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { distFolder, folderWith, repositoryRoot, workflowText } from '../support/bundle.js'

const page = readFileSync(join(repositoryRoot, 'docs', 'reference', 'library.md'), 'utf8')
const examples = [...page.matchAll(/^```js\n([^]*?)^```/gm)].map(([, code]) => code)

/** A project with this package, and no other, in its `node_modules`. */
function projectWith(files: Record<string, string>) {
  const manifest = readFileSync(join(repositoryRoot, 'package.json'))
  const cwd = folderWith({ ...files, 'node_modules/agentctl-action/package.json': manifest })
  cpSync(distFolder, join(cwd, 'node_modules', 'agentctl-action', 'dist'), { recursive: true })
  return (...args: string[]) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' })
}

test.each([0, 1])('example %i of the docs prints what it says, and its process ends', (index) => {
  const stock = { id: 'stock', uses: 'shop.stock', with: { sku: '${{ inputs.sku }}' } }
  const spec = { inputs: { sku: '' }, tasks: [stock], outputs: { left: '${{ tasks.stock.output.left }}' } }
  const node = projectWith({ 'main.mjs': examples[index], 'stock.yaml': workflowText(spec) })
  const [, printed] = /console\.log.* \/\/ (.*)/.exec(examples[index])!
  expect(node('main.mjs')).toMatchObject({ status: 0, stdout: `${printed}\n`, stderr: '' })
})

test('its types stand alone, and catch mistakes', () => {
  const code = `
    import { compileWorkflow, ControlPlane, ExecutionBudget, runWorkflow, Task } from 'agentctl-action'
    const plane = new ControlPlane({ policy: (name, task) => { if (name === task.id) return 'no' } })
    plane.register<string>('shout', (task) => task.payload.toUpperCase())
    const task = await plane.dispatch('shout', new Task({ payload: 'a', budget: new ExecutionBudget({ maxCost: 1 }) }))
    const { status, manifest } = await runWorkflow(await compileWorkflow('w.yaml', { plane }))
    export const texts: string[] = [task.payload, status, manifest.events[0].event]
    // @ts-expect-error
    task.consume({ token: 1 })
    // @ts-expect-error
    task.state = 'completed'
    // @ts-expect-error
    manifest.event_count.length`
  const tsc = join(repositoryRoot, 'node_modules', 'typescript', 'bin', 'tsc')
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022']
  expect(projectWith({ 'main.mts': code })(tsc, ...flags, 'main.mts')).toMatchObject({
    status: 0,
    stdout: '',
  })
})
