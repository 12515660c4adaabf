export function memoryTask(id: string, verb: 'read' | 'search' | 'write', fields: object) {
  return { id, uses: `builtin.long_term_memory.${verb}`, with: fields }
}

/** Each task needs the one before it, unless it says otherwise. */
export function inTurn(tasks: { id: string }[]) {
  return tasks.map((task, index) => ({ needs: index > 0 ? [tasks[index - 1].id] : [], ...task }))
}
