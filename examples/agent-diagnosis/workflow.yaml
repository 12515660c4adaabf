# After a failed gate, an agent looks at the service and writes a diagnosis. The run still fails.
# The model here is a script, so no key is needed. live.yaml is the same with a real one.
#   node service.mjs &
#   agentctl run workflow.yaml
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: agent-diagnosis }
spec:
  policy:
    ephemeralHosts: [localhost]
  runtime:
    budgets: { maxProviderRequests: 12, maxTotalTokens: 100000 }
  providers:
    scripted: { kind: fake }

  actions:
    # What `with` sets is fixed, so the model can only read, and only from this service.
    look:
      kind: http.request
      description: Reads a path of the shop service.
      with: { service: shop, method: GET }

  agents:
    doctor:
      provider: scripted
      model: scripted
      instructions: >-
        A check of the shop service has failed. Find the cause with the look tool: /health and
        /dependencies are good places to start. Answer in a few lines of Markdown.
      tools: [look]
      maxTurns: 4
      providerOptions:
        toolInput: { path: /dependencies }
        finalText: |-
          **The service is up**, but its payment gateway is down because a certificate has expired.

          - `POST /checkouts` answers 422.
          - `GET /dependencies` shows `payments` as down.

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
