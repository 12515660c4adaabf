import { expect, test } from '@jest/globals'
import { runCampaign } from './campaign.js'

test('killed at random moments, a release repeats nothing, misses nothing and asks nothing', async () => {
  expect(await runCampaign(12, 1)).toMatchObject({
    kills: 12,
    repeated: 0,
    missing: 0,
    questions: 0,
    notGreen: 0,
  })
}, 400_000)
