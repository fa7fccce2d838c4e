# The steps before Proofmark's prepare the tests. If one fails, the review goes on without them.
- name: Set up the sandbox
  id: sandbox
  if: github.event_name != 'merge_group' && github.event.action != 'closed'
  run: |
    sudo apt-get update && sudo apt-get install -y bubblewrap
    sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
  continue-on-error: true
  timeout-minutes: 5
- name: Find the commit that a comment is about, unless it is a fork's
  id: pull
  if: github.event_name == 'issue_comment'
  env:
    TOKEN: ${{ github.token }}
    NUMBER: ${{ github.event.issue.number }}
  run: |
    curl -fsS -H "Authorization: Bearer $TOKEN" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/pulls/$NUMBER" |
      jq -r 'select(.head.repo.full_name == env.GITHUB_REPOSITORY) | "sha=" + .head.sha' >> "$GITHUB_OUTPUT"
  continue-on-error: true
  timeout-minutes: 1
- uses: actions/checkout@v6
  id: checkout
  if: steps.sandbox.outcome != 'skipped'
  with:
    persist-credentials: false
    # A fork's code is never installed. Its pull request gets the base commit, or else the default branch.
    ref: >-
      ${{ steps.pull.outputs.sha || (github.event.pull_request.head.repo.full_name != github.repository &&
      github.event.pull_request.base.sha) || '' }}
  continue-on-error: true
  timeout-minutes: 10
