# agentctl run examples/extension/workflow.yaml --input version=1.4.2 --input part=minor
apiVersion: agentctl.dev/v1
kind: Workflow
metadata:
  name: next-version
  description: Calls a program of your own as a typed action.
spec:
  inputs: { version: 1.4.2, part: minor }
  policy:
    processAllowlist: [node]
    approval: never
  actions:
    next-version:
      kind: extension.process
      command: node
      args: [next-version.mjs]
      protocolVersion: agentctl.dev/process-extension/v1
      idempotency: pure
      timeoutSeconds: 30
      inputSchema:
        type: object
        additionalProperties: false
        required: [version, part]
        properties:
          version: { type: string, pattern: '^\d+\.\d+\.\d+$' }
          part: { enum: [major, minor, patch] }
      outputSchema:
        type: object
        required: [version]
        properties:
          version: { type: string }
  tasks:
    - id: bump
      uses: action:next-version
      with:
        version: ${{ inputs.version }}
        part: ${{ inputs.part }}
  outputs:
    version: ${{ tasks.bump.output.version }}
