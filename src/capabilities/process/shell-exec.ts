import type { Capability } from '../../kernel/capability.js'
import { statusOf } from '../builtins/status.js'
import { declaredProcess } from './declared-process.js'
import { footprintOf } from './footprint.js'
import { exitFailure, expectFailure, previewOfProcess } from './task-process.js'
import { declaredProcessTraits, PROCESS_POLICY_NAME } from './traits.js'

export const shellExec: Capability = {
  async prepare(_input, context) {
    const declared = await declaredProcess(context)
    return {
      effect: {
        ...declaredProcessTraits,
        ...footprintOf(declared.invocation).effect,
        operation: context.call.kind,
        policyName: PROCESS_POLICY_NAME,
        summary: declared.commandLine,
        input: declared.settings,
        reserve: { processOutputBytes: declared.action.combinedOutputLimitBytes },
      },
      async execute(execution) {
        const start = await declared.open(execution)
        const exited = await start()
        const { exitCode, stdout, stderr } = exited
        const { expect } = context
        const output = {
          ...statusOf(true),
          exitCode,
          stdout: stdout.whole ?? null,
          stderr: stderr.whole ?? null,
        }
        if ((exitCode === 0 || expect?.statesOutcome) && !expect?.judge(output).length) return output
        throw expect
          ? expectFailure(declared.command, exited, output, expect)
          : exitFailure(declared.command, exited)
      },
      preview: previewOfProcess,
    }
  },
}
