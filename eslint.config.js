import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

// A folder imports only from the rows above its own.
const layers = [
  ['kernel'],
  ['text'],
  ['bundled'],
  ['secrets'],
  ['yaml'],
  ['schema'],
  ['matching'],
  ['config'],
  ['workflow'],
  ['net'],
  ['store'],
  ['operations'],
  ['recovery'],
  ['engine'],
  ['capabilities'],
  ['checkpoint'],
  ['report'],
  ['github', 'cli', 'library'],
]
const alsoForbidden = { operations: ['workflow'], capabilities: ['recovery', 'engine'] }
const inputOutput = {
  regex: '^node:(fs|net|tls|dns|https?|child_process)',
  message: 'The kernel does no I/O.',
}

const importDirection = layers.flatMap((row, depth) =>
  row.map((folder) => {
    const forbidden = [...layers.slice(depth).flat(), ...(alsoForbidden[folder] ?? [])].filter(
      (other) => other !== folder,
    )
    // One block for each nesting level, so that `../schema/` inside `workflow/` is not `src/schema`.
    return [1, 2, 3, 4].map((level) => {
      const regex = `^(\\.\\./){${level}}(${forbidden.join('|')})/`
      const message = `src/${folder} may import only from the folders above it (docs/contributing.md).`
      const dynamic = `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`
      return {
        files: [`src/${folder}/${'*/'.repeat(level - 1)}*.ts`],
        rules: {
          'no-restricted-imports': [
            'error',
            { patterns: [{ regex, message }, ...(folder === 'kernel' ? [inputOutput] : [])] },
          ],
          'no-restricted-syntax': ['error', { selector: dynamic, message }],
        },
      }
    })
  }),
)

export default defineConfig(
  { ignores: ['dist', '.tools', '**/*.validators.cjs', '**/*.validators.d.cts'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      'max-lines': ['error', { max: 300 }],
    },
  },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  importDirection.flat(),
)
