import { Graph as Layout, layout } from '@dagrejs/dagre'
import { type Graph, runsDownwards } from '../graph.js'
import { widthOf } from '../lines.js'
import { element, type Markup } from '../markup.js'
import { looks } from '../states.js'

const CHARACTER_PX = 7.9
const PADDING_PX = 24
const NODE_HEIGHT_PX = 46

export function drawGraph(graph: Graph): Markup {
  const placed = new Layout()
  const rankdir = runsDownwards(graph) ? 'TB' : 'LR'
  placed.setGraph({ rankdir, nodesep: 14, ranksep: rankdir === 'TB' ? 28 : 48, marginx: 2, marginy: 2 })
  graph.nodes.forEach(({ title, caption }, index) => {
    const width = Math.round(Math.max(widthOf(title), widthOf(caption)) * CHARACTER_PX) + PADDING_PX
    placed.setNode(String(index), { width, height: NODE_HEIGHT_PX })
  })
  // Dagre puts the last edge first.
  for (const [from, to] of graph.edges.toReversed()) placed.setEdge(String(from), String(to), {})
  layout(placed)

  const edges = graph.edges.map(([from, to]) => {
    const points = placed
      .edge(String(from), String(to))
      .points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`)
    return element('polyline', { points: points.join(' ') })
  })
  const nodes = graph.nodes.map(({ title, caption, standing }, index) => {
    const { x, y, width, height } = placed.node(String(index))
    return element(
      'g',
      { class: looks[standing].style },
      element('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: 6 }),
      element('text', { x, y: y - 4 }, title),
      element('text', { x, y: y + 14 }, caption),
    )
  })
  const head = element('path', { d: 'M0 0L8 4L0 8z' })
  const arrow = element(
    'marker',
    { id: 'arrow', markerWidth: 8, markerHeight: 8, refX: 8, refY: 4, orient: 'auto' },
    head,
  )
  const { width, height } = placed.graph()
  return element(
    'svg',
    { width, height, role: 'img', 'aria-label': 'The tasks, and what each needs' },
    arrow,
    edges,
    nodes,
  )
}
