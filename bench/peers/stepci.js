// node stepci.js, beside stepci.yaml. The runner alone has no analytics, and starts faster than the command.
import { runFromFile } from '@stepci/runner'

process.exit((await runFromFile('stepci.yaml')).result.passed ? 0 : 1)
