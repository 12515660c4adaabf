# The image is Alpine 3.21.3. Pull it first, since a run never does:
#   docker pull alpine@sha256:a8560b36e8b8210634f77d9f7f9efd7ffa463e380b75e2e74aff4511df3ef88c
#   agentctl run examples/container/workflow.yaml
apiVersion: agentctl.dev/v1
kind: Workflow
metadata:
  name: sandboxed-script
  description: Runs a script that can read its folder and nothing else.
spec:
  policy:
    processAllowlist: [sh]
    approval: never
  actions:
    count-orders:
      kind: builtin.shell.exec
      command: /bin/sh
      args: [count-orders.sh]
      timeoutSeconds: 60
      isolation: container
      container:
        image: alpine@sha256:a8560b36e8b8210634f77d9f7f9efd7ffa463e380b75e2e74aff4511df3ef88c
        memoryLimitBytes: 67108864
        cpuLimitMillis: 500
  tasks:
    - id: count
      uses: action:count-orders
      scope: runner
  outputs:
    report: ${{ tasks.count.output.stdout }}
