# Labels each issue. It also replies if .github/proofmark.yml has `triage: { reply: true }`.
name: Triage issues
on:
  issues:
    types: [opened, edited] # An edit updates the reply, and costs again. Without the reply, `opened` is enough.
permissions:
  contents: read
  issues: write
jobs:
  triage:
    if: github.event.issue.state == 'open'
    concurrency: # Runs on one issue take turns, so each knows what the one before it spent.
      group: proofmark-issue-${{ github.event.issue.number }}
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/proofmark@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          apply-labels: true
          max-budget-usd: 0.5
