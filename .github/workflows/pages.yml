# Publishes the game. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers, which Ubuntu does not package.
    container: node:22-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: apt-get update -qq && apt-get install -qq python3-venv
      # With micromamba on the path, .ci/run fetches actionlint.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: git config --global safe.directory "$GITHUB_WORKSPACE" && .ci/run
        env:
          # Firefox will not run as root in another user's home.
          HOME: /root

  build:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # On a line of its own, a failure of gh stops the job.
      - run: |
          site_url=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          python build.py --site-url "$site_url"
        env:
          GH_TOKEN: ${{ github.token }}
          SUITRUNS_ISSUES_URL: ${{ github.server_url }}/${{ github.repository }}/issues
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
