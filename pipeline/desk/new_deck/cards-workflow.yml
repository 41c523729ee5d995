# Checks a pull request and says which numbers it moves. On main, regenerates and commits cards/.
name: Cards

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  # Pinned, because another version of witchpress may count differently. Change it in a pull request
  # of its own, and the job summary will show what moves.
  WITCHPRESS_VERSION: "@VERSION@"
  # The git address that witchpress is installed from.
  WITCHPRESS_REPOSITORY: @REPOSITORY@

jobs:
  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # The merge commit, and the base that it is compared with.
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install witchpress
        run: pip install "witchpress @ git+${WITCHPRESS_REPOSITORY:?Set this under Settings, Variables}@$WITCHPRESS_VERSION"
      - run: witchpress check --format github
      - run: witchpress diff HEAD^1 --format markdown >> "$GITHUB_STEP_SUMMARY"

  publish:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: cards
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          ref: main # Its tip, in case another push came while this one waited.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install witchpress
        run: pip install "witchpress @ git+${WITCHPRESS_REPOSITORY:?Set this under Settings, Variables}@$WITCHPRESS_VERSION"
      - run: witchpress build
      - name: Commit the card data
        run: |
          git add cards
          if ! git diff --cached --quiet; then
            git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
              commit --message 'Regenerate the card data'
            git push
          fi
      - run: witchpress print && witchpress print --arithmetic
      - uses: actions/upload-artifact@v4
        with:
          name: print-and-play
          path: out/*.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: out/site
