# The release of ../release on GitLab. "Retry" on the job goes on from what failed.
# STATE_URL (a postgresql:// URL), NPM_TOKEN and GH_TOKEN are masked CI/CD variables.
# To answer a question, retry the job with the variable DECISION set to the line that it printed.
release:
  image: node:24
  rules:
    - if: $CI_COMMIT_TAG
  before_script:
    - npm install --global agentctl-action
  script:
    - agentctl ci ci/release.yaml --state-url "$STATE_URL" --state-key "$CI_PIPELINE_ID-$CI_JOB_NAME" --decision "$DECISION"
  after_script:
    - agentctl report latest --format junit --write junit.xml
    - agentctl provenance latest --write provenance.json
  artifacts:
    when: always
    paths: [provenance.json]
    reports:
      junit: junit.xml
