name: agentctl
description: Runs a workflow of commands, assertions and bounded agents, annotates what failed, and makes re-runs safe.
branding:
  icon: check-circle
  color: green

inputs:
  workflow:
    description: The workflow file, relative to `working-directory`. For many, give files, globs and folders, one a line.
  once:
    description: In place of `workflow`, a bash script that a re-run of the job must not repeat, such as `npm publish`.
  probe:
    description: A bash script that succeeds if the work of `once` is there. It settles what a failure or a crash leaves open.
  not-applied:
    description: Text that `probe` prints when it fails because the work is not there, such as `E404`.
  command:
    description: '`run` starts, resumes or retries, as the state calls for. The others are `check`, `plan`, `preview`, `repair` and `compensate`.'
    default: run
  inputs:
    description: The workflow's inputs, as a YAML or JSON map.
  jobs:
    description: How many files run side by side. By default 16 do.
  only:
    description: Runs only the tasks that have one of these lines in their name or id, and what they need.
  tags:
    description: Runs only the tasks that have one of these tags, and what they need. Separate them with commas.
  shard:
    description: Runs only a share of the files, such as `2/4`.
  working-directory:
    description: Where paths start and commands run, relative to the workspace.
    default: .
  agctl-config:
    description: The `agctl.yaml` to use. By default it is searched for, from the workflow file's folder upwards.
  decisions:
    description: Answers to the run's questions, one a line, such as `approve deploy`.
  resume-from:
    description: The `state` output of another job or workflow run, to continue, repair or compensate it. An empty value is refused.
    default: none
  state-key:
    description: Tells apart calls that otherwise look the same, such as two calls of one reusable workflow.
  state-url:
    description: A PostgreSQL URL or a folder that holds checkpoints in place of the Actions cache.
  encryption-key:
    description: A secret that encrypts checkpoints. Without it, a public repository's checkpoints hold no values or files.
  github-token:
    description: For the check run, comments, pull requests, the list of jobs and the base of `repo.diff`.
    default: ${{ github.token }}
  check-name:
    description: The name of the check run. By default it is made of the job, the matrix leg and the workflow file.
  comment:
    description: Whether to keep one pull request comment up to date with the result.
    default: 'false'
  matrix:
    description: Identifies the matrix leg. Leave it alone.
    default: ${{ toJSON(matrix) }}
  job:
    description: Identifies the job. Leave it alone.
    default: ${{ toJSON(job) }}

outputs:
  status:
    description: '`succeeded`, `failed`, `paused`, `blocked`, `cancelled` or `error`. Only `succeeded` passes the step.'
  run-id:
    description: The id of the run, which is the same in every attempt.
  outputs:
    description: The workflow's outputs, or what `once` wrote to `GITHUB_OUTPUT`, as JSON.
  state:
    description: What `resume-from` takes.
  pending:
    description: The lines that would answer the open questions, one a line, without `/agentctl`.
  provenance-path:
    description: The provenance manifest of this attempt.
  junit-path:
    description: The JUnit XML report of this attempt.

runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
  post-if: always()
