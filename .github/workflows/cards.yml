# Checks a pull request and says which numbers it moves. On main, makes the PDFs and the site, and commits cards/.
#
# To publish the site on GitHub Pages, in the repository's Settings:
#   1. under Pages, choose the source "GitHub Actions";
#   2. under Secrets and variables, Actions, add the variable WITCHPRESS_PAGES with the value true.
name: Cards

on:
  pull_request:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency: cards-${{ github.ref }}

jobs:
  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # The merge commit, and the base that it is compared with.
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install witchpress
        run: pip install --constraint requirements.lock .
      - run: witchpress check --format github
      - run: witchpress diff HEAD^1 --format markdown >> "$GITHUB_STEP_SUMMARY"

  publish:
    if: github.ref == 'refs/heads/main' || github.ref == 'refs/heads/master'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    outputs:
      pages: ${{ steps.pages.outputs.artifact_id }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }} # Its tip, in case another push came while this one waited.
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install witchpress
        run: pip install --constraint requirements.lock .
      - id: build
        run: witchpress build
      - name: Print
        run: |
          witchpress print
          witchpress print --arithmetic
      - uses: actions/upload-artifact@v7
        with:
          name: print-and-play
          path: out/*.pdf
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: out/site
      - id: pages
        if: vars.WITCHPRESS_PAGES == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: out/site
      - name: Commit the card data
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: |
          git add cards
          if git diff --cached --quiet; then exit 0; fi
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message 'Regenerate the card data'
          if git push; then exit 0; fi

          branch=$(git branch --show-current)
          git fetch origin "$branch"
          if [ "$(git rev-parse FETCH_HEAD)" != "$(git rev-parse HEAD^)" ]; then
            echo "$branch has moved on, and the run for that push will commit the card data."
            exit 0
          fi

          # The branch is protected, so the card data has to come in by a pull request.
          git push --force origin HEAD:refs/heads/card-data
          link="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/compare/$branch...card-data?expand=1"
          echo "::warning::$branch is protected, so cards/ is not up to date yet. Open and merge this pull request: $link"
          echo "The new card data is waiting. [Open its pull request]($link), and merge it." >> "$GITHUB_STEP_SUMMARY"

  pages:
    needs: publish
    if: ${{ !cancelled() && needs.publish.outputs.pages }} # Even if the card data could not be pushed.
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
