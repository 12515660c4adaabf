# One shard of a migration. Each job of the matrix runs it with its own shard and its own state.
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: migrate-tenants }
spec:
  inputs: { shard: eu, api: 'https://tenants.example.com' }
  policy: { approval: never, networkAllowlist: [tenants.example.com] }
  tasks:
    - id: migrate
      uses: http.request
      scope: external
      with: { method: POST, url: '${{ inputs.api }}/shards/${{ inputs.shard }}/migration', status: 201 }
      reconcile:
        uses: http.request
        with: { url: '${{ inputs.api }}/shards/${{ inputs.shard }}/migration', status: 200 }
        notApplied: { status: 404 }

    - id: healthy
      needs: [migrate]
      uses: http.request
      with: { url: '${{ inputs.api }}/shards/${{ inputs.shard }}/health', status: 200 }
