apiVersion: agentctl.dev/pack/v1alpha1
name: example.release
version: 1.0.0
agentctl: '>=0.3.0, <1.0.0'
workflows:
  gate:
    version: 1.0.0
    inputSchema:
      type: object
      required: [coverage]
      properties: { coverage: { type: number } }
    outputSchema: { type: object }
    tasks:
      - id: coverage
        uses: builtin.assert
        with:
          that: ${{ inputs.coverage >= 80 }}
          message: coverage is ${{ inputs.coverage }}%, under 80%
    outputs:
      verdict: passed with ${{ inputs.coverage }}% coverage
