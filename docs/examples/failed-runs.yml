# Says on a pull request why its CI failed. It runs only once this file is on the default branch.
name: Explain failed runs
on:
  workflow_run:
    workflows: [CI] # The `name:` of each workflow to explain.
    types: [completed]
permissions:
  actions: read
  checks: read # Tells a timeout from a person's cancel.
  contents: read
  pull-requests: write
jobs:
  explain:
    # A pass is needed too: it replaces an earlier explanation, and calls no model.
    # A run whose job ran out of time is cancelled. Any other cancelled run calls no model.
    # No runner is needed for a fork's run, or one on the default branch.
    if: >-
      contains(fromJSON('["failure", "timed_out", "cancelled", "success"]'), github.event.workflow_run.conclusion) &&
      github.event.workflow_run.head_repository.full_name == github.repository &&
      github.event.workflow_run.head_branch != github.event.repository.default_branch
    concurrency: # Results of one workflow on one branch take turns, so a pass waits for the explanation that it replaces.
      group: proofmark-run-${{ github.event.workflow_run.workflow_id }}-${{ github.event.workflow_run.head_branch }}
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/proofmark@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          max-budget-usd: 1
