"use strict";

// src/cli/agentctl/starter-files.ts
const STARTER_FOLDER = "tests";
const suite = `# Run it, and every other *.test.yaml in this folder, with: agentctl run ${STARTER_FOLDER}
inputs:
  url: http://localhost:3000 # aim it elsewhere with --input url=…

services:
  app:
    baseUrl: \${{ inputs.url }}
    scope: runner # its data is thrown away, so steps may change it freely
    # run: npm start # starts it for the run, and stops it afterwards
    # healthPath: /health

steps:
  - name: has a Node.js to run on
    run: node --version
    expect:
      stdout: { matches: '^v\\d+' }

  # Once your service runs, check it too:
  # - name: answers
  #   http: GET /health
  #   expect:
  #     status: 2xx
`;
const githubWorkflow = (action) => `name: agentctl
on: [pull_request, workflow_dispatch]

permissions:
  contents: read
  checks: write # every annotation, not only the first ten

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Install what your service needs here. Its "run" in the test file starts it.
      - uses: ${action}
        with:
          workflow: ${STARTER_FOLDER}
`;
function starterFiles(action) {
	return {
		[`${STARTER_FOLDER}/app.test.yaml`]: suite,
		".github/workflows/agentctl.yml": githubWorkflow(action)
	};
}

Object.defineProperty(exports, "STARTER_FOLDER", {
  enumerable: true,
  get: function () {
    return STARTER_FOLDER;
  }
});
Object.defineProperty(exports, "starterFiles", {
  enumerable: true,
  get: function () {
    return starterFiles;
  }
});