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
      - uses: OWNER/proofmark@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          fail-on: major
          status-check: proofmark
