# This project's own release. workflows/release.yml runs it.
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: release }
spec:
  policy: { approval: never }
  tasks:
    - id: package
      run:
        - node
        - --print
        - >-
          const { name, version } = require('./package.json');
          JSON.stringify({ name, version, major: parseInt(version) })

    - id: tag
      needs: [package]
      once: git push origin HEAD:refs/tags/v${{ tasks.package.output.json.version }}
      reconcile:
        run: git ls-remote --exit-code origin refs/tags/v${{ tasks.package.output.json.version }}
        notApplied: { exitCode: 2 }

    - id: publish
      needs: [tag]
      once: npm publish
      env: { NODE_AUTH_TOKEN: { env: NPM_TOKEN } }
      reconcile:
        run: npm view ${{ tasks.package.output.json.name }}@${{ tasks.package.output.json.version }} version
        notApplied: { output: E404 }
        within: 30

    # Last, because every user of the major tag gets the new version at once.
    - id: major-tag
      needs: [publish]
      once: git push --force origin HEAD:refs/tags/v${{ tasks.package.output.json.major }}
      idempotency: idempotent
