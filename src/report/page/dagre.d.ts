// The package's own declarations import each other without extensions, which NodeNext cannot follow.
declare module '@dagrejs/dagre' {
  interface Box {
    width: number
    height: number
  }

  interface Point {
    x: number
    y: number
  }

  /** Sizes and positions can be read once `layout` has run. A node's position is its centre. */
  export class Graph {
    setGraph(
      options: { rankdir: 'TB' | 'LR' } & Record<'nodesep' | 'ranksep' | 'marginx' | 'marginy', number>,
    ): void
    setNode(name: string, size: Box): void
    setEdge(from: string, to: string, label: object): void
    graph(): Box
    node(name: string): Box & Point
    edge(from: string, to: string): { points: Point[] }
  }

  export function layout(graph: Graph): void
}
