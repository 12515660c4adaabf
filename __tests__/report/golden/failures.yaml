apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: orders }
spec:
  policy: { ephemeralHosts: [localhost] }
  inputs: { url: '' }
  tasks:
    - id: up
      uses: http.request
      with: { url: '${{ inputs.url }}/order', status: 200 }
    - id: pending
      needs: [up]
      uses: http.request
      with:
        url: ${{ inputs.url }}/order
        jqPath: .status
        equals: PENDING
    - id: typed
      needs: [up]
      uses: http.request
      with:
        url: ${{ inputs.url }}/order
        status: 201
        contains: { quantity: '2' }
    - id: unreadable
      needs: [up]
      uses: builtin.assert
      with:
        that: ${{ tasks.up.output.body.missing.field == 1 }}
    - id: after
      needs: [pending]
      uses: builtin.assert
      with: { that: true }
    - id: lint
      needs: [up]
      always: true
      failure: warn
      run: [node, -e, 'console.error("2 warnings"), process.exit(1)']
