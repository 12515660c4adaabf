# workflow.yaml with a real model. It needs OPENAI_API_KEY.
#   agentctl run live.yaml
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: agent-verdict-live }
spec:
  policy:
    networkAllowlist: [api.openai.com]
  runtime:
    budgets: { maxProviderRequests: 6, maxTotalTokens: 50000 }
  providers:
    openai: { kind: openai }

  agents:
    reviewer:
      provider: openai
      model: gpt-5.6
      reasoning: { effort: low }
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
