# Reviews each push, and proves its findings with a test. Change the Node.js steps and test-command to suit.
name: Proofmark
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, unlabeled, closed]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  merge_group:
permissions:
  contents: read
  pull-requests: write
  statuses: write
concurrency: # A push or a new base branch cancels the review before it. A removed label or a re-run waits for it.
  group: >-
    proofmark-${{ github.event_name == 'pull_request' &&
    (github.event.action != 'edited' || github.event.changes.base) &&
    github.event.pull_request.number || github.run_id }}
  cancel-in-progress: ${{ github.event.action != 'unlabeled' && github.run_attempt == 1 }}
jobs:
  review:
    # No runner is needed for an edit that keeps the base branch, or a comment that is neither a command nor a reply.
    if: >-
      (github.event.action != 'edited' || github.event.changes.base) &&
      (!github.event.comment || github.event.comment.in_reply_to_id ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/proofmark')))
    runs-on: ubuntu-latest
    steps:
      - name: Set up the sandbox
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          # Never a fork's code: its PR gets the base commit. A comment on the page gets the default branch.
          ref: >-
            ${{ github.event.pull_request.head.repo.full_name != github.repository &&
            github.event.pull_request.base.sha || '' }}
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: npm ci --ignore-scripts
      - uses: OWNER/proofmark@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          fail-on: major
          status-check: proofmark
          test-command: npx vitest run {file}
