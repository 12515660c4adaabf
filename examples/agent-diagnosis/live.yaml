# workflow.yaml with a real model. It needs ANTHROPIC_API_KEY.
#   node service.mjs &
#   agentctl run live.yaml
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: agent-diagnosis-live }
spec:
  policy:
    ephemeralHosts: [localhost]
    networkAllowlist: [api.anthropic.com]
  runtime:
    budgets: { maxProviderRequests: 12, maxTotalTokens: 100000 }
  providers:
    claude: { kind: anthropic }

  actions:
    # What `with` sets is fixed, so the model can only read, and only from this service.
    look:
      kind: http.request
      description: Reads a path of the shop service.
      with: { service: shop, method: GET }

  agents:
    doctor:
      provider: claude
      model: claude-sonnet-4-6
      instructions: >-
        A check of the shop service has failed. Find the cause with the look tool: /health and
        /dependencies are good places to start. Answer in a few lines of Markdown.
      tools: [look]
      maxTurns: 4
      retry: { maxAttempts: 2, backoffMs: 2000 }

  tasks:
    - id: ready
      uses: check.ready
      with: { within: 30 }

    - id: checkout
      needs: [ready]
      uses: http.request
      with: { service: shop, method: POST, path: /checkouts, status: 201 }

    - id: diagnose
      needs: [checkout]
      always: true
      when: ${{ run.failures }}
      uses: agent:doctor
      with:
        prompt: ${{ run.failures }}
