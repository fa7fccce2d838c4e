name: Proofmark
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
permissions:
  actions: read # The upload reads its own run, which in a private repository needs this.
  contents: read
  pull-requests: write
  security-events: write
concurrency: # Pushes and edits to one PR take turns.
  group: proofmark-${{ github.event.pull_request.number }}
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      # Proofmark needs no checkout, but the upload does.
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false
      - id: proofmark
        uses: OWNER/proofmark@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
      # The empty file of a run that reviewed nothing would close the alerts.
      - if: ${{ !cancelled() && contains(fromJSON('["clean", "findings"]'), steps.proofmark.outputs.status) }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.proofmark.outputs.sarif-path }}
          ref: refs/pull/${{ github.event.pull_request.number }}/head
          sha: ${{ github.event.pull_request.head.sha }}
