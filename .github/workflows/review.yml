name: Proofmark
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, closed]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
permissions:
  contents: read
  pull-requests: write
  statuses: write
concurrency:
  group: >-
    proofmark-${{ github.event_name == 'pull_request' &&
    (github.event.action != 'edited' || github.event.changes.base) &&
    github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true
jobs:
  review:
    if: >-
      (github.event.action != 'edited' || github.event.changes.base) &&
      (!github.event.comment || github.event.comment.in_reply_to_id ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/proofmark')))
    runs-on: ubuntu-latest
    steps:
      # The default branch's build does the reviewing, so that a PR's own dist/ never sees the key.
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          status-check: proofmark
