# Save as .github/workflows/proofmark-shared.yml in the shared repository.
# If that repository is private, only private repositories can call this workflow.
name: Proofmark for every repository
on:
  workflow_call:
    secrets:
      ANTHROPIC_API_KEY:
        required: false # A fork's run has no secrets, and is skipped.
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
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          # The shared settings and REVIEW.md, at a tag. If they are private, add a github-token that can read them.
          extends: acme/.github@v1
          fail-on: major
          status-check: proofmark
