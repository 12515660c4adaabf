apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: monorepo }
spec:
  policy: { approval: never, networkAllowlist: [hooks.example.com] }
  tasks:
    - id: list
      run: node unpublished.mjs # a re-run keeps this list, although a fresh one would be shorter
      env: { NODE_AUTH_TOKEN: { env: NPM_TOKEN } } # without it, a restricted package looks unpublished

    - id: release
      needs: [list]
      foreach: { items: '${{ tasks.list.output.json }}', key: name }
      uses: workflow:package
      with: { folder: '${{ vars.item.folder }}', tag: '${{ vars.item.name }}@${{ vars.item.version }}' }

  subworkflows:
    package:
      version: 1.0.0
      inputSchema: { type: object, required: [folder, tag] }
      outputSchema: { type: object }
      tasks:
        - id: publish
          once: npm publish
          cwd: ${{ inputs.folder }}
          env: { NODE_AUTH_TOKEN: { env: NPM_TOKEN } }

        - id: tag
          needs: [publish]
          once: git push origin HEAD:refs/tags/${{ inputs.tag }}

        - id: announce
          needs: [tag]
          http: POST https://hooks.example.com/releases
          with: { body: { text: '${{ inputs.tag }} is out' } }
          idempotency: keyed # remove this if the receiver ignores Idempotency-Key
