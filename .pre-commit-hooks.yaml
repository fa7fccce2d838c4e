- id: proofmark
  name: Proofmark
  description: Reviews the staged changes, and stops the commit on a major or critical finding.
  entry: proofmark review --staged --fail-on major
  language: node
  pass_filenames: false
  # Without this, pre-commit skips a commit that only deletes files.
  always_run: true
  # Shows the findings that do not stop the commit.
  verbose: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
