# One job for pushes and commands, so that both run with the same inputs and share what they know.
name: Proofmark
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]
  issue_comment:
    types: [created]
  merge_group:
permissions:
  contents: read
  pull-requests: write
jobs:
  review:
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/proofmark'))
    # A push cancels only the run of an earlier push. Each comment has its own group and cancels nothing.
    concurrency:
      group: proofmark-${{ github.event.pull_request.number || github.run_id }}
      cancel-in-progress: true
    runs-on: ubuntu-latest
    steps:
      - id: proofmark
        uses: OWNER/proofmark@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          fail-on: major

      # A fork's run has no key and is skipped, which would satisfy the required check.
      - name: Hold an outsider's pull request until it is reviewed
        if: github.event_name == 'pull_request' && steps.proofmark.outputs.status == 'skipped'
        env:
          REPORT: ${{ steps.proofmark.outputs.report-path }}
        run: |
          if jq -e 'any(.files[]; .state == "unreviewed")' "$REPORT"; then
            echo '::error::Someone with write access must comment /proofmark review, and then re-run this job.'
            exit 1
          fi
