// The long form of the kill campaign: `npm run campaign -- [KILLS] [SEED] [once]`.
import { runCampaign } from '../__tests__/re-runs/campaign.js'

const [kills = 1000, seed = 1] = process.argv.slice(2, 4).map(Number)
const { phases, duringARequest, repeated, missing, questions, notGreen } = await runCampaign(
  kills,
  seed,
  process.argv[4] === 'once' ? 'once' : 'workflow',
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
process.exitCode = repeated + missing + questions + notGreen > 0 || phases.beforeSeal < kills / 2 ? 1 : 0
