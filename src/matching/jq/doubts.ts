// jq orders any two values, so "5.00" > 100 and null < 100, and it takes 5 != "5" for granted. Its operators call
// functions that a program may define anew. These definitions ask `_doubt` for the answer in such cases.

const orderings = { _less: '<', _lesseq: '<=', _greater: '>', _greatereq: '>=' }

const doubt = (kind: string, message: string) => `_doubt({ doubt: "${kind}", message: "${message}" })`

const ordering = (operator: string) => `
  if $a == null or $b == null then ${doubt('missing', `${operator} cannot order a value that is null or missing`)}
  elif ($a | type) != ($b | type) then
    ${doubt('order', `${operator} cannot order \\($a | type) and \\($b | type): convert one, as with tonumber or length`)}
  elif ($a | type) == "string" and (try ((($a | tonumber) < ($b | tonumber)) != ($a < $b)) catch false) then
    ${doubt('order', `${operator} orders two strings by their letters, not as numbers: convert both with tonumber`)}
  else $a ${operator} $b end`

const spells = `def _spells($other): type == "string" and (
  if ($other | type) == "number" then try (tonumber == $other) catch false
  else ($other | type) == "boolean" and . == ($other | tostring) end);`

const equality = `$a == $b or (($a | type) != ($b | type) and (($a | _spells($b)) or ($b | _spells($a))) and
  ${doubt('spelling', '\\($a | type) and \\($b | type) are never equal, though these two spell the same: write the right type')})`

const bodies = [
  ...Object.entries(orderings).map(([name, operator]) => ({ name, operator, body: ordering(operator) })),
  { name: '_equal', operator: '==', body: equality },
  { name: '_notequal', operator: '!=', body: `(${equality}) | not` },
]

export type Doubt = {
  doubt: 'missing' | 'order' | 'spelling'
  message: string
}

/** Each body is defined before any operator is replaced, so that it uses jq's own. */
function definitions(source: string): string {
  const used = bodies.filter(({ operator }) => source.includes(operator))
  return [
    spells,
    ...used.map(({ name, body }) => `def _checked${name}(a; b): b as $b | a as $a | ${body};`),
    ...used.map(({ name }) => `def ${name}(a; b): _checked${name}(a; b);`),
  ].join(' ')
}

/**
 * A program that gives `[result]`, or `[result, error]`. After a doubtful comparison it runs again, with such
 * comparisons false and then true. If that makes no difference, as in `any(.price > 0)` over a list with one
 * price and one null, the result stands. Otherwise the error is the `Doubt`, beside the first of those results.
 */
export function doubting(source: string, filterOf: (program: string) => string): string {
  return `def _run(answer): def _doubt(doubt): doubt | answer;
    def _program: ${definitions(source)} ${source}; ${filterOf('_program')};
    . as $input | try (try [_run(error)] catch (
      . as $error | if type == "object" and has("doubt") then
        $input | _run(false) as $result | if $result == _run(true) then [$result] else [$result, $error] end
      else error end)) catch [null, .]`
}
