# Blocking findings wait for a person instead of failing the check.
# Create the environment `review-override` with required reviewers, and require both jobs.
name: Proofmark
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]
permissions:
  contents: read
  pull-requests: write
jobs:
  review:
    runs-on: ubuntu-latest
    outputs:
      blocking-count: ${{ steps.proofmark.outputs.blocking-count }}
    steps:
      - id: proofmark
        uses: OWNER/proofmark@v1
        continue-on-error: true
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          fail-on: major
      - name: Fail unless the review was done
        if: steps.proofmark.outcome == 'failure' && steps.proofmark.outputs.status != 'findings'
        run: exit 1

  approval:
    needs: review
    if: needs.review.outputs.blocking-count != '0'
    runs-on: ubuntu-latest
    environment: review-override
    steps:
      - run: echo 'A reviewer accepted the blocking findings.'
