apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: release }
spec:
  inputs: { version: 1.4.0 }
  policy: { approval: never }
  tasks:
    - id: build
      run: npm run build # lives on the runner, so a new runner executes it again

    - id: publish
      needs: [build]
      once: npm publish # changes the world, so it is never repeated
      env: { NODE_AUTH_TOKEN: { env: NPM_TOKEN } }
      reconcile: # settles "did it happen?" after a failure or a crash
        run: npm view my-lib@${{ inputs.version }} version
        notApplied: { output: E404 }
        within: 30

    - id: announce
      needs: [publish]
      once: gh release create v${{ inputs.version }} --generate-notes
      env: { GH_TOKEN: { env: GH_TOKEN } }
      reconcile: # a probe gets its task's env
        run: gh release view v${{ inputs.version }}
        notApplied: { output: release not found }
