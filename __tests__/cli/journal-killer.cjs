// Preloaded into a run. It kills the process at the moment numbered KILL_AT. Each write to a journal has two
// moments: when half of it is written, and when all of it is. Saving the database has one before and one after.
const fs = process.getBuiltinModule('node:fs')

const { openSync, renameSync, writeFileSync } = fs
const journals = new Set()
let moment = 0

function passMoment(lastAct = () => undefined) {
  if (++moment !== Number(process.env.KILL_AT)) return
  lastAct()
  process.kill(process.pid, 'SIGKILL')
}

fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest)
  if (String(path).endsWith('.journal')) journals.add(descriptor)
  else journals.delete(descriptor)
  return descriptor
}

fs.writeFileSync = (file, text, ...rest) => {
  if (!journals.has(file)) return writeFileSync(file, text, ...rest)
  passMoment(() => writeFileSync(file, text.slice(0, text.length / 2)))
  writeFileSync(file, text, ...rest)
  passMoment()
}

fs.renameSync = (from, to) => {
  if (!String(to).endsWith('.db')) return renameSync(from, to)
  passMoment()
  renameSync(from, to)
  passMoment()
}

process.getBuiltinModule('node:module').syncBuiltinESMExports()
