// The long form of the kill campaign: `npm run campaign -- [KILLS] [SEED] [once]`.
import { runCampaign } from '../__tests__/re-runs/campaign.js'

const [kills = 1000, seed = 1] = process.argv.slice(2, 4).map(Number)
const form = process.argv[4] === 'once' ? 'once' : 'workflow'
const { phases, duringARequest, repeated, missing, questions, notGreen } = await runCampaign(
  kills,
  seed,
  form,
  (tally) => {
    if (tally.kills % 50 === 0) console.error(JSON.stringify(tally))
  },
)
console.log(`${kills} kills
  before the first checkpoint             ${phases.beforeFirstCheckpoint}
  between the first checkpoint and seal   ${phases.beforeSeal} (${duringARequest} in the middle of a POST)
  after the seal                          ${phases.afterSeal}
Counted at the server: ${repeated} effects repeated, ${missing} missing
${questions} questions, ${notGreen} releases that did not end green`)
// With one mutation, less of the step's time lies between the first checkpoint and the seal.
const fewestBeforeSeal = kills / (form === 'once' ? 4 : 2)
process.exitCode =
  repeated + missing + questions + notGreen > 0 || phases.beforeSeal < fewestBeforeSeal ? 1 : 0
