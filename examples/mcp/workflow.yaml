# Calls an MCP server's tools: one as a task, and one as an agent's tool.
#   node examples/mcp/server.mjs &
#   agentctl run examples/mcp/workflow.yaml
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: mcp }
spec:
  policy: { ephemeralHosts: ['localhost:8765'] }
  mcpServers:
    stock: { url: 'http://127.0.0.1:8765/mcp', timeoutSeconds: 30 }
  actions:
    look-up:
      kind: mcp.call
      idempotency: idempotent
      with: { server: stock, tool: stock-level }
  providers:
    model: { kind: fake }
  agents:
    buyer:
      provider: model
      model: scripted
      instructions: Look up the stock, and say whether to order more.
      tools: [look-up]
      providerOptions: { toolInput: { sku: GADGET-002 }, finalText: Order more. }
  tasks:
    - id: widgets
      uses: action:look-up
      with: { arguments: { sku: WIDGET-001 } }
    - id: in-stock
      needs: [widgets]
      uses: builtin.assert
      with: { that: '${{ tasks.widgets.output.available > 0 }}' }
    - id: advice
      uses: agent:buyer
      with: { prompt: Do we need more of GADGET-002? }
  outputs:
    widgets: ${{ tasks.widgets.output.available }}
    advice: ${{ tasks.advice.output.text }}
