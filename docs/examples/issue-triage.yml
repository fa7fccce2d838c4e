name: Triage issues
on:
  issues:
    types: [opened]
permissions:
  contents: read
  issues: write
jobs:
  triage:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/proofmark@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          apply-labels: true
          max-budget-usd: 0.1
