import { endGroup, info, notice, startGroup, warning } from '@actions/core'
import type { Secrets } from '../kernel/secrets.js'
import { maskAroundAnswers } from '../report/answer-lines.js'
import { backlogOf } from '../report/backlog.js'
import { taskOutput } from '../report/task-output.js'
import { defuse } from '../report/untrusted.js'

const title = 'agentctl'

/** The step's log. No text that goes through it holds a known secret, or can command the runner. */
export class Log {
  readonly hasColour = !process.env.NO_COLOR

  private held: (() => void)[] | undefined

  constructor(private readonly secrets: Secrets) {}

  print(text: string): void {
    info(this.safe(text))
  }

  /** For what the report's renderers made: it is defused already, and defusing it again would drop its colours. */
  printRendered(text: string): void {
    process.stdout.write(maskAroundAnswers(text, (part) => this.secrets.redactText(part)))
  }

  /** The engine has redacted the lines, and they may be too many to search twice. */
  printTaskOutput(taskName: string, lines: string): Promise<void> | undefined {
    process.stdout.write(taskOutput(this.secrets.redactText(taskName), lines))
    return backlogOf(process.stdout)
  }

  warn(message: string): void {
    this.say(() => warning(this.safe(message), { title }))
  }

  notice(message: string): void {
    this.say(() => notice(this.safe(message), { title }))
  }

  /** A folded group. */
  group(heading: string, text: string): void {
    this.say(() => {
      startGroup(heading)
      this.print(text)
      endGroup()
    })
  }

  /** Keeps warnings, notices and groups back until the returned function prints or drops them. */
  holdBack(): (isWanted: boolean) => void {
    const held: (() => void)[] = (this.held = [])
    return (isWanted) => {
      this.held = undefined
      if (isWanted) for (const print of held) print()
    }
  }

  private say(print: () => void): void {
    if (this.held) this.held.push(print)
    else print()
  }

  private safe(text: string): string {
    return defuse(this.secrets.redactText(text))
  }
}
