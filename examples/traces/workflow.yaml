# A run and the service that it calls, in one trace. The server prints the spans, and the header that it was sent.
#   node examples/traces/server.mjs &
#   OTEL_EXPORTER_OTLP_ENDPOINT=http://127.0.0.1:8767 agentctl run examples/traces/workflow.yaml
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: traces }
spec:
  policy: { ephemeralHosts: ['localhost:8767'] }
  tasks:
    - id: health
      uses: http.request
      with: { url: 'http://127.0.0.1:8767/health', status: 200 }
  outputs:
    status: ${{ tasks.health.output.status_code }}
