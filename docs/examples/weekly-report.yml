name: Weekly review report
on:
  schedule:
    - cron: '17 6 * * 1'
  workflow_dispatch:
permissions:
  contents: read
  pull-requests: read
jobs:
  report:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm install -g --allow-git=root --allow-scripts=@anthropic-ai/claude-code github:OWNER/proofmark @anthropic-ai/claude-code
      - run: proofmark stats --repo "$GITHUB_REPOSITORY" --since "1 week ago" --format markdown >> "$GITHUB_STEP_SUMMARY"
        env:
          GH_TOKEN: ${{ github.token }}
      - run: proofmark learn --repo "$GITHUB_REPOSITORY" --since "4 weeks ago" --format markdown --max-budget-usd 1 >> "$GITHUB_STEP_SUMMARY"
        env:
          GH_TOKEN: ${{ github.token }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
