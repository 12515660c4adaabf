/** What a survey leaves out by its name: it differs between runners, and no release is made of it. */

function anyOf(names: string): RegExp {
  const patterns = names.trim().replaceAll('.', '\\.').replaceAll('*', '[^/]*').split(/\s+/)
  return new RegExp(`(?:^|/)(?:${patterns.join('|')})$`)
}

const toolFolders = anyOf(`
  .git .hg .svn .agentctl
  node_modules bower_components jspm_packages .pnpm-store .npm .yarn/cache .yarn/unplugged .venv .tox .nox .eggs
  .bundle .m2 .gradle .terraform .terragrunt-cache .dart_tool .pub-cache .cargo/registry .cargo/git .husky/_
  .cache .turbo .nx .parcel-cache .next/cache .angular .swc .rush/temp .wireit .ccache .sccache .zig-cache
  __pycache__ .pytest_cache .mypy_cache .ruff_cache .hypothesis
  .nyc_output htmlcov surefire-reports failsafe-reports test-results playwright-report
  build/reports build/tmp target/maven-status
  .ssh .aws .gnupg .kube
`)

/** Build output has folders of these names too, such as `dist/vendor`, and so has source code. */
const projectFolders = anyOf('vendor Pods coverage log logs')
const manifest = anyOf('package.json composer.json go.mod Gemfile Podfile Cargo.toml pyproject.toml')

/** What Cargo keeps beside its products, in `target/release`. */
const cargoCaches = anyOf('.fingerprint build deps incremental')

const toolFiles = anyOf(`
  .git .DS_Store .agentctl-* .eslintcache .stylelintcache *.tsbuildinfo .yarn/install-state.gz .rustc_info.json
  *.log nohup.out *.pid .coverage .coverage.* coverage.xml coverage.out lcov.info junit.xml
  .npmrc .yarnrc .yarnrc.yml .pypirc .netrc _netrc .git-credentials .pgpass .env .env.* .envrc .dockercfg
  .docker/config.json .cargo/credentials* .gem/credentials gha-creds-*.json kubeconfig
  id_rsa id_ecdsa id_ed25519 *.key *.p12 *.pfx *.jks *.keystore
`)

/** An entry of a folder that holds agentctl's own state. */
const stateEntry = /(?:^|\/)agentctl-[\da-f]{24}[^/]*$/

export interface Surroundings {
  /** The names in the folder's parent. */
  siblings: string[]
  /** The parent is the working directory, or holds files that git tracks. */
  isInSource: boolean
  holdsSource: boolean
}

export function skipsFolder(path: string, { siblings, isInSource, holdsSource }: Surroundings): boolean {
  if (toolFolders.test(path) || stateEntry.test(path)) return true
  if (cargoCaches.test(path)) return siblings.includes('.fingerprint')
  if (!projectFolders.test(path) || holdsSource) return false
  return isInSource || siblings.some((name) => manifest.test(name))
}

/** A Python environment may have any name. */
export function isVirtualEnvironment(names: string[]): boolean {
  return names.includes('pyvenv.cfg')
}

export function skipsFile(path: string): boolean {
  return toolFiles.test(path) || stateEntry.test(path)
}
