name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # Debian has Chromium as a package; Ubuntu only as a snap
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: goldframe-report
          path: .goldframe/report.html
          include-hidden-files: true
          if-no-files-found: ignore

  # Translators need the page most when a string overflows, so it does not wait for the tests.
  pages:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    concurrency: pages
    steps:
      - uses: actions/checkout@v7
      - run: |
          make preview
          .venv/bin/goldframe preview --out site/index.html
          .venv/bin/goldframe preview --play-only --out site/play.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
