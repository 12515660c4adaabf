// Prints the packages whose version is not in the registry, each after those that it depends on.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'

const packages = readdirSync('packages')
  .map((name) => `packages/${name}`)
  .filter((folder) => existsSync(`${folder}/package.json`))
  .map((folder) => ({ ...JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')), folder }))

const seen = new Set()
function withDependencies(each) {
  if (seen.has(each)) return []
  seen.add(each)
  const needed = { ...each.dependencies, ...each.optionalDependencies, ...each.peerDependencies }
  return [...packages.filter(({ name }) => Object.hasOwn(needed, name)).flatMap(withDependencies), each]
}

function isPublished({ name, version, publishConfig = {} }) {
  // `npm publish` goes by the registries in publishConfig, and `npm view` has to be told of them.
  const registries = Object.entries(publishConfig)
    .filter(([key]) => key.endsWith('registry'))
    .map(([key, url]) => `--${key}=${url}`)
  const { status, stdout, stderr } = spawnSync(
    'npm',
    ['view', `${name}@${version}`, 'version', ...registries],
    {
      encoding: 'utf8',
    },
  )
  if (status === 0) return stdout.trim() !== ''
  // Only a 404 means "not published". A registry that is down must not look like an empty one.
  if (stderr?.includes('E404')) return false
  throw new Error(`npm could not tell whether ${name}@${version} is published:\n${stderr}`)
}

const unpublished = packages.flatMap(withDependencies).filter((each) => !each.private && !isPublished(each))
console.log(JSON.stringify(unpublished.map(({ name, version, folder }) => ({ name, version, folder }))))
