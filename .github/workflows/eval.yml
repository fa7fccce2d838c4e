# Scores the reviewer on AACR-Bench with a real model. It spends the repository's key.
name: Eval
on:
  workflow_dispatch:
    inputs:
      pulls:
        description: How many pull requests, spread evenly over the dataset
        default: '10'
      budget:
        description: Total budget in dollars
        default: '20'
      model:
        description: The model. Empty means the CLI's default
permissions:
  contents: read
jobs:
  eval:
    runs-on: ubuntu-latest
    defaults:
      run: { shell: bash }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/checkout@v6
        with: { repository: alibaba/aacr-bench, path: aacr-bench, persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - name: Fetch the pull requests
        env:
          PULLS: ${{ inputs.pulls }}
        run: |
          jq --argjson n "$PULLS" '[.[range($n) * length / $n | floor]] | unique_by(.githubPrUrl)' \
            aacr-bench/dataset/positive_samples.json > dataset.json
          jq -r '.[] | [(.githubPrUrl | split("/")[3:5] | join("/")), .source_commit, .target_commit] | @tsv' dataset.json |
            while read -r repository base head; do
              git init -q --bare "clones/$repository"
              git -C "clones/$repository" fetch -q "https://github.com/$repository" "$base:refs/eval/$base" "$head:refs/eval/$head" ||
                echo "::warning::$repository no longer has $head"
            done
      - name: Review and score
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          BUDGET: ${{ inputs.budget }}
          MODEL: ${{ inputs.model }}
        run: |
          npm run --silent eval -- --dataset dataset.json --clones clones --out eval-results.jsonl \
            --total-budget "$BUDGET" --model "$MODEL" | tee -a "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with: { name: eval-results, path: eval-results.jsonl }
