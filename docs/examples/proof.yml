# Require the status `proofmark` in the branch's rules. Do not require the job.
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
  contents: write # For /proofmark fix.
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
      # The steps before Proofmark's prepare the tests. If one fails, the review goes on without them.
      - name: Set up the sandbox
        id: sandbox
        if: github.event_name != 'merge_group' && github.event.action != 'closed'
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
        continue-on-error: true
        timeout-minutes: 5
      - name: Find the commit that a comment is about, unless it is a fork's
        id: pull
        if: github.event_name == 'issue_comment'
        env:
          TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.issue.number }}
        run: |
          curl -fsS -H "Authorization: Bearer $TOKEN" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/pulls/$NUMBER" |
            jq -r 'select(.head.repo.full_name == env.GITHUB_REPOSITORY) | "sha=" + .head.sha' >> "$GITHUB_OUTPUT"
        continue-on-error: true
        timeout-minutes: 1
      - uses: actions/checkout@v6
        id: checkout
        if: steps.sandbox.outcome != 'skipped'
        with:
          persist-credentials: false
          # A fork's code is never installed. Its pull request gets the base commit, or else the default branch.
          ref: >-
            ${{ steps.pull.outputs.sha || (github.event.pull_request.head.repo.full_name != github.repository &&
            github.event.pull_request.base.sha) || '' }}
        continue-on-error: true
        timeout-minutes: 10
      - uses: actions/setup-node@v6
        with:
          node-version: '24'
          package-manager-cache: false
        if: steps.checkout.outcome == 'success'
        continue-on-error: true
        timeout-minutes: 10
      - run: npm ci --ignore-scripts
        if: steps.checkout.outcome == 'success'
        continue-on-error: true
        timeout-minutes: 10
      - uses: OWNER/proofmark@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          fail-on: major
          status-check: proofmark
