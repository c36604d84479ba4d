name: Flipper app

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: Build for the ${{ matrix.channel }} firmware
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        channel: [release, dev]
    steps:
      - uses: actions/checkout@v7
      - uses: flipperdevices/flipperzero-ufbt-action@v0.1
        id: build
        with:
          sdk-channel: ${{ matrix.channel }}
          app-dir: fap
      - name: Name the file for its channel
        env:
          BUILT: ${{ steps.build.outputs.fap-artifacts }}
          CHANNEL: ${{ matrix.channel }}
        run: cp "$(grep -m1 'jokeri\.fap$' <<<"$BUILT")" "jokeri-$CHANNEL.fap"
      - uses: actions/upload-artifact@v7
        with:
          name: jokeri-${{ matrix.channel }}
          path: jokeri-${{ matrix.channel }}.fap
          if-no-files-found: error

  publish:
    name: Publish both files
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: jokeri-*
          merge-multiple: true
      - name: Attach them to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
          NOTES: >-
            Take the file for your firmware's channel, rename it to jokeri.fap, and copy it to
            apps/Games on the SD card. docs/jokeri/device.md has the details.
        run: |
          gh release view "$TAG" >/dev/null 2>&1 ||
            gh release create "$TAG" --verify-tag --title "$TAG" --notes "$NOTES"
          gh release upload "$TAG" --clobber jokeri-release.fap jokeri-dev.fap
