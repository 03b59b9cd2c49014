# Publishes the site from the main branch, and the downloads from a tag.
# docs/server/hosting.md says how to set it up.
name: Release

on:
  push:
    branches: [main]
    tags: ['v*']
  workflow_dispatch:

permissions: {}

concurrency:
  group: release-${{ github.ref }}

env:
  # This is also the Node that goes inside the downloads.
  NODE_VERSION: 24

defaults:
  run:
    shell: bash

jobs:
  site:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ env.NODE_VERSION }}
      - name: Find the latest release's downloads, if there is a release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag=$(gh release list --json tagName,isLatest --jq '.[] | select(.isLatest).tagName')
          if [ -n "$tag" ]; then
            gh release view "$tag" --json assets \
              --jq '.assets[] | select(.name | test("^chalkplay-(win32|darwin|linux)-\\w+\\.zip$")).url'
          fi > "$RUNNER_TEMP/downloads.txt"
      - name: Make the site
        run: |
          mapfile -t links < "$RUNNER_TEMP/downloads.txt"
          npm run release -- --only site "${links[@]/#/--download-link=}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish-site:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  download:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ env.NODE_VERSION }}
          # Node's latest security fixes go inside the download, and not the runner's older copy.
          check-latest: true
      - run: npm run release -- --only download
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.os }}
          path: build/chalkplay-*.zip
          if-no-files-found: error
          retention-days: 1

  publish-downloads:
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
      actions: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      # The release exists already if the tag was made on GitHub's own page, or this job ran before.
      - name: Put the downloads in the tag's release
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" chalkplay-*.zip --clobber
          else
            gh release create "$GITHUB_REF_NAME" chalkplay-*.zip --verify-tag \
              --notes 'Unzip the download for your computer, and double-click its start file. Only the Linux download has been tried.'
          fi
      # By default the github-pages environment refuses a tag, so the site is published from main.
      - name: Publish the site again, with links to these downloads
        run: gh workflow run release.yml --ref main
