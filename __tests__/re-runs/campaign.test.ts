import { expect, test } from '@jest/globals'
import { runCampaign } from './campaign.js'

test.each([
  ['workflow', 12],
  ['once', 6],
] as const)(
  'killed at random moments, a release as a %s repeats nothing, misses nothing and asks nothing',
  async (form, kills) => {
    expect(await runCampaign(kills, 1, form)).toMatchObject({
      kills,
      repeated: 0,
      missing: 0,
      questions: 0,
      notGreen: 0,
    })
  },
  400_000,
)
