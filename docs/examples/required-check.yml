# Require the status `proofmark` in the branch's rules. Do not require the job.
name: Proofmark
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  merge_group:
permissions:
  contents: read
  pull-requests: write
  statuses: write
concurrency: # A push cancels only the run of an earlier push. A comment has its own group and cancels nothing.
  group: proofmark-${{ github.event_name == 'pull_request' && github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true
jobs:
  review:
    # Comments that are neither a command nor a reply need no runner.
    if: >-
      !github.event.comment || github.event.comment.in_reply_to_id ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/proofmark'))
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/proofmark@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          fail-on: major
          status-check: proofmark
