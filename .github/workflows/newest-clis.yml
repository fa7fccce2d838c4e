# Warns early when a new CLI release breaks what Proofmark relies on. The model is scripted, so no key is needed.
name: Newest CLIs
on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:
permissions:
  contents: read
jobs:
  contract:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - name: Set up the sandbox
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          echo PROOFMARK_REQUIRE_SANDBOX=1 >> "$GITHUB_ENV"
      - run: npm ci
      - run: npm install --no-save @anthropic-ai/claude-code@latest @openai/codex@latest
      - run: npx claude --version && npx codex --version
      - run: npm test -- contract accounts
