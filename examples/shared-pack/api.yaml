# api.yaml and web.yaml share one pack and one lock file.
#   agentctl run examples/shared-pack/api.yaml
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: api }
spec:
  inputs: { coverage: 91 }
  packTrust: { unsigned: allow }
  packs:
    - name: example.release
      version: '^1.0'
      source: { path: release-checks/agentctl.pack.yaml }
  tasks:
    - id: gate
      uses: workflow:example.release.gate
      with: { coverage: '${{ inputs.coverage }}' }
  outputs:
    verdict: ${{ tasks.gate.output.verdict }}
