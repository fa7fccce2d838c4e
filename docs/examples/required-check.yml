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

      # With no key the step is skipped before it names a commit, and a skip would satisfy the required check.
      - name: Hold an outsider's pull request until it is reviewed
        if: >-
          github.event_name == 'pull_request' && !github.event.pull_request.draft &&
          steps.proofmark.outputs.status == 'skipped'
        env:
          REPORT: ${{ steps.proofmark.outputs.report-path }}
        run: |
          if [ "$(jq -r .head_sha "$REPORT")" = null ]; then
            jq -r '"::error::" + .reason + " Then re-run this job."' "$REPORT"
            exit 1
          fi
