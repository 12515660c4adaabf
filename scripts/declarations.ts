import { join, relative } from 'node:path'
import ts from 'typescript'

/** The type declarations of `entry`, and of only those files that they import, by their path under `src/`. */
export function declarationsOf(root: string, entry: string): Map<string, string> {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root)
  const program = ts.createProgram([entry], {
    ...options,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
  })
  const declarations = new Map<string, string>()
  const reached = new Set([entry])
  for (const file of reached) {
    const { emitSkipped } = program.emit(program.getSourceFile(file), (name, text) => {
      declarations.set(relative(join(root, 'src'), name), text)
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        const { resolvedModule } = ts.resolveModuleName(fileName, file, options, ts.sys)
        if (resolvedModule && fileName.startsWith('.')) reached.add(resolvedModule.resolvedFileName)
        else if (!fileName.startsWith('node:'))
          throw new Error(`${name} imports ${fileName}, which users do not have`)
      }
    })
    if (emitSkipped) throw new Error(`the declarations of ${file} cannot be written: run tsc --declaration`)
  }
  return declarations
}
