# Hands work to an A2A agent, waits for its task, and reads its artifact.
#   node examples/a2a/server.mjs &
#   agentctl run examples/a2a/workflow.yaml
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: a2a }
spec:
  inputs: { version: 1.4.0 }
  policy: { ephemeralHosts: ['localhost:8766'] }
  a2aPeers:
    editor:
      cardUrl: http://127.0.0.1:8766/.well-known/agent-card.json
      pollIntervalMs: 200
  tasks:
    - id: headline
      uses: a2a.delegate
      with:
        peer: editor
        messageId: headline-${{ inputs.version }}
        message: version ${{ inputs.version }} is out
  outputs:
    headline: ${{ tasks.headline.output.artifacts.0.parts.0.text }}
