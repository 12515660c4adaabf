export async function main(): Promise<void> {
  // The main step empties this once it has sealed and reported.
  const unfinished = process.env.STATE_unfinished
  if (unfinished) await (await import('./post-step.js')).runPostStep(unfinished)
}
