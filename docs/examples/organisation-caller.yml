# Save as .github/workflows/proofmark.yml in each repository.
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
    uses: acme/.github/.github/workflows/proofmark-shared.yml@main
    secrets:
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
