/** A socket that some library forgot must not keep the job waiting. */
export function exitOncePrinted(): void {
  process.stdout.write('', () => process.stderr.write('', () => process.exit()))
}
