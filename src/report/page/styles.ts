export const styles = `
:root {
  color-scheme: light dark;
  --page: light-dark(#ffffff, #0d1117);
  --panel: light-dark(#f6f8fa, #151b23);
  --line: light-dark(#d1d9e0, #3d444d);
  --text: light-dark(#1f2328, #f0f6fc);
  --dim: light-dark(#59636e, #9198a1);
}
.green { --tone: light-dark(#1a7f37, #3fb950) }
.red { --tone: light-dark(#cf222e, #ff7b72) }
.yellow { --tone: light-dark(#9a6700, #d29922) }
.magenta { --tone: light-dark(#8250df, #ab7df8) }
.cyan { --tone: light-dark(#0969da, #58a6ff) }
.dim { --tone: var(--dim) }
.bold { --tone: var(--text); font-weight: 600 }
span[class], p.dim, small { color: var(--tone, var(--dim)) }

body { margin: 0 auto; padding: 1.5rem 1rem; max-width: 68rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
h1 { margin: 0; font-size: 1.4rem }
h2 { margin: 2rem 0 0.75rem; font-size: 1.1rem }
p, ul { margin: 0.5rem 0 }
code, pre { font: 13px/1.45 ui-monospace, 'DejaVu Sans Mono', monospace }
pre { margin: 0.75rem 0; padding: 0.75rem 1rem; border-radius: 6px; background: var(--panel); overflow-x: auto;
  white-space: pre-wrap; overflow-wrap: anywhere }
samp { font: inherit; white-space: pre }
.command { --tone: var(--text) }
li code, .command { user-select: all }
header, aside { margin-bottom: 0.75rem; padding: 0.75rem 1rem; border-left: 4px solid var(--tone); border-radius: 6px;
  background: color-mix(in srgb, var(--tone) 9%, var(--page)) }
summary { cursor: pointer }
.file > summary { padding: 0.2rem 0; font-weight: 600 }
.file > .task { margin-left: 1.25rem }
.task, .file { overflow-wrap: anywhere }
.task small, .file small { font-weight: 400 }
div.task { padding-left: 1rem }
.exchange { margin: 0.25rem 0 0.5rem; max-height: 40rem; overflow-y: auto }
footer { margin-top: 2rem; overflow-wrap: anywhere }

.wide { overflow-x: auto }
table { width: 100%; border-collapse: collapse }
th, td { padding: 0.3rem 0.75rem 0.3rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
th { font-weight: 600 }
th small { display: block; font-weight: 400 }
.timeline { table-layout: fixed; min-width: 40rem }
.timeline tr > :first-child { width: 13rem }
.timeline td + td, .timeline th + th { padding-left: 0.75rem; border-left: 1px solid var(--line) }
.timeline td small { display: block; line-height: 1.3 }
.bar { height: 0.5rem; min-width: 4px; margin: 0.2rem 0; border-radius: 2px; background: var(--tone) }

svg { display: block }
svg rect { fill: color-mix(in srgb, var(--tone) 12%, var(--page)); stroke: var(--tone); stroke-width: 1.5 }
svg text { fill: var(--text); font: 600 13px ui-monospace, 'DejaVu Sans Mono', monospace; text-anchor: middle }
svg text + text { fill: var(--dim); font-weight: 400 }
svg polyline { fill: none; stroke: var(--dim); stroke-linejoin: round; marker-end: url(#arrow) }
svg marker path { fill: var(--dim) }
`
