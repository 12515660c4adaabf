# An agent returns a structured verdict, and an assertion gates on it.
# The model here is a script, so no key is needed. live.yaml is the same with a real one.
#   agentctl run workflow.yaml
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: agent-verdict }
spec:
  runtime:
    budgets: { maxProviderRequests: 6, maxTotalTokens: 50000 }
  providers:
    scripted: { kind: fake }

  agents:
    reviewer:
      provider: scripted
      model: scripted
      instructions: >-
        You review database migrations. Read the file, and judge whether the release that is running
        now keeps working once the migration is applied.
      tools: [builtin.read]
      maxTurns: 3
      structuredOutput:
        type: object
        additionalProperties: false
        required: [compatible, reason]
        properties:
          compatible: { type: boolean }
          reason: { type: string }
      providerOptions:
        toolInput: { path: migration.sql }
        finalText: '{"compatible": true, "reason": "It only adds a column that may be null."}'

  tasks:
    - id: review
      uses: agent:reviewer
      with: { prompt: Review migration.sql. }

    - id: compatible
      needs: [review]
      uses: builtin.assert
      with:
        that: ${{ tasks.review.output.compatible }}
        message: 'the migration is not backward compatible: ${{ tasks.review.output.reason }}'
  outputs:
    reason: ${{ tasks.review.output.reason }}
