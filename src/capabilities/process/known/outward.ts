import type { Environment } from '../../../kernel/capability.js'
import { isDryRun } from './dry-run.js'
import type { SimpleCommand } from './simple-command.js'

/** Before a command's own word may stand options, each with a value: `git -C app push`. */
const options = String.raw`(?:[-+]\S+ (?:[^\s-]\S* )?)*`

const outward = new RegExp(
  `^(?:${[
    `(?:npm|pnpm|bun|cargo|poetry|uv|hatch|flit|changeset|lerna) ${options}publish`,
    String.raw`yarn (?:workspace \S+ |workspaces foreach )?${options}(?:npm )?publish`,
    'twine upload|maturin (?:publish|upload)',
    'gh release (?:create|new|upload|edit|delete)',
    `(?:git|gem|helm|dotnet nuget|(?:docker|podman)(?: image| manifest)?) ${options}push`,
    `(?:terraform|tofu) ${options}(?:apply|destroy)`,
    String.raw`mvnw? (?:\S+ )*deploy`,
  ].join('|')})(?: |$)`,
)

/** Whether the command is one that usually publishes or deploys. */
export function isOutward(command: SimpleCommand, env: Environment): boolean {
  return outward.test([command.program, ...command.args].join(' ')) && !isDryRun(command, env)
}
