import { type Graph, runsDownwards } from '../graph.js'
import type { Style } from '../lines.js'
import { looks } from '../states.js'
import { defuseLine } from '../untrusted.js'

/** Fill and text are both set, so that a node reads the same on a light and on a dark page. */
const paints: Partial<Record<Style, string>> = {
  green: 'fill:#dafbe1,stroke:#1a7f37',
  red: 'fill:#ffebe9,stroke:#cf222e,stroke-width:3px',
  yellow: 'fill:#fff8c5,stroke:#9a6700,stroke-width:3px',
  cyan: 'fill:#ddf4ff,stroke:#0969da',
  dim: 'fill:#eff2f5,stroke:#818b98,stroke-dasharray:4',
}

export function mermaidOf(graph: Graph): string {
  const { nodes, edges } = graph
  const styles = new Set(nodes.map(({ standing }) => looks[standing].style))
  return [
    '%%{init: {"flowchart": {"nodeSpacing": 12, "rankSpacing": 32, "padding": 8}}}%%',
    `flowchart ${runsDownwards(graph) ? 'TD' : 'LR'}`,
    ...nodes.map(
      ({ title, caption, standing }, index) =>
        `  n${index}("${label(title)}<br>${label(caption)}"):::${looks[standing].style}`,
    ),
    ...edges.map(([from, to]) => `  n${from} --> n${to}`),
    ...[...styles].map((style) => `  classDef ${style} ${paints[style] ?? ''},color:#1f2328`),
  ].join('\n')
}

/** Mermaid reads Markdown, HTML and its own directives inside a label. */
function label(text: string): string {
  return defuseLine(text).replace(/[!-,/:-@[-`{-~]|^-/g, (sign) => `#${sign.charCodeAt(0)};`)
}
