on:
  pull_request:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: pipx install pytest && pipx install "git+${{ vars.ARCHLAB_REPOSITORY }}"
      - run: npm install --global "@anthropic-ai/claude-code@${{ vars.CLAUDE_CODE_VERSION }}"
      - run: bash ci.sh ${{ github.ref_type == 'tag' && 'release' || '' }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          EVAL_MODEL: ${{ vars.EVAL_MODEL }}
          EVAL_BUDGET: ${{ vars.EVAL_BUDGET }}
      - uses: actions/upload-artifact@v4
        if: always()
        with: {name: reports, path: reports}
