"use strict";

// src/cli/agentctl/ready/github-workflow.ts
function githubWorkflow(action, { keyVariable }, job) {
	const depth = job.fetchDepth ? `fetch-depth: ${job.fetchDepth}, ` : "";
	const env = keyVariable ? `        env:\n          ${keyVariable}: \${{ secrets.${keyVariable} }}\n` : "";
	return `name: ${job.name}
on: pull_request
permissions:
  contents: read
  pull-requests: write # ${job.posts}
jobs:
  ${job.job}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with: { ${depth}persist-credentials: false }
      - uses: ${action}
        with:
          ${job.inputs.join("\n          ")}
          encryption-key: \${{ secrets.AGENTCTL_KEY }} # a public repository needs it to keep the answer for a re-run
${env}`;
}

Object.defineProperty(exports, "githubWorkflow", {
  enumerable: true,
  get: function () {
    return githubWorkflow;
  }
});