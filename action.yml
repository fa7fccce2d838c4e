name: Proofmark
description: Reviews pull requests with a model, checks every finding, and posts it once.
branding:
  icon: check-circle
  color: purple

inputs:
  anthropic-api-key:
    description: An Anthropic API key, from a secret.
  github-token:
    description: 'Needs contents: read and pull-requests: write. Explaining a failed run also needs actions: read, and an issue needs issues: write.'
    default: ${{ github.token }}
  model:
    description: The model that reviews, explains a failed run and replies to an issue. Empty means the CLI's default.
  effort:
    description: low, medium, high, xhigh or max. Empty means the CLI's default.
  max-budget-usd:
    description: The most that the job may spend, across every model run.
    default: '5'
  max-turns:
    description: The most turns of one model run.
    default: '30'
  timeout-minutes:
    description: The time limit of the whole step. Fractions are allowed.
    default: '15'
  allowed-tools:
    description: Read, Grep, Glob, mcp__SERVER__* or Bash(COMMAND *), separated by commas or lines, or none.
    default: Read,Grep,Glob
  mcp-config:
    description: More MCP servers, as JSON or as the path of a file on the base branch.
  instructions:
    description: Text that is added to the review rules.
  fail-on:
    description: none, critical, major or minor. An open finding this severe, or worse, fails the job.
    default: none
  dry-run:
    description: Show the prompt and the command line, call no model, and write nothing to GitHub.
    default: 'false'
  claude-path:
    description: A Claude CLI to use. Empty installs the pinned version.
  name:
    description: Keeps two Proofmark steps on one pull request apart.
    default: review
  status-check:
    description: "The name of a commit status to keep on the pull request's head. Needs statuses: write."
  pr-number:
    description: The pull request to review, for workflow_dispatch and schedule.
  config-path:
    description: The settings file, read from the base branch.
    default: .github/proofmark.yml
  extends:
    description: A repository whose settings and rules apply here, as OWNER/REPO or OWNER/REPO@REF. It replaces the setting of that name.
  triage:
    description: Classify the pull request or issue, explain a failed run, and reply to an issue if the settings ask for that.
    default: 'true'
  triage-model:
    description: The model that classifies a pull request or issue.
    default: haiku
  apply-labels:
    description: Put the labels from triage on the pull request or issue.
    default: 'false'
  engine:
    description: claude or codex.
    default: claude
  openai-api-key:
    description: An OpenAI API key for the codex engine, from a secret.
  codex-path:
    description: A Codex CLI to use. Empty installs the pinned version.
  max-total-tokens:
    description: The most tokens that the job may use with Codex, which reports no dollars.
    default: '2000000'
  claude-oauth-token:
    description: A Claude subscription's token, in place of anthropic-api-key.
  test-command:
    description: How to run one test, such as "npx vitest run {file}". With it, Proofmark proves findings in a sandbox.
  test-paths:
    description: Further folders that a test may read, split by commas or lines.
  test-env:
    description: The names of further variables that a test gets, split by commas or lines.
  test-ports:
    description: The job's loopback ports that a test may reach, such as that of a database under services.

outputs:
  status:
    description: clean, findings, incomplete, failed or skipped.
  findings-count:
    description: The number of open findings.
  blocking-count:
    description: The number of open findings that meet fail-on.
  cost-usd:
    description: What this run cost, as the CLI estimates it. Empty for Codex.
  report-path:
    description: The path of the JSON report.
  sarif-path:
    description: The path of the open findings as SARIF 2.1.0.
  triage:
    description: The triage as JSON, or empty.

runs:
  using: node24
  main: dist/index.js
