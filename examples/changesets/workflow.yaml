apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: release }
spec:
  policy: { approval: never }
  tasks:
    - id: build
      run: npm run build

    - id: publish
      needs: [build]
      once: npx changeset publish # also tags each package, on this runner only
      env: { NODE_AUTH_TOKEN: { env: NPM_TOKEN } }

    - id: push
      needs: [publish]
      once: git push --tags # a re-run gets the tags back before it pushes
