# Tests and packages on all three systems. A tag such as v0.2.0 also gets a draft release with the installers.
name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        java: ['17', '25']
        include:
          - system: ubuntu-latest
            java: '27'
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      - name: Install Pango
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq libpangoft2-1.0-0 fakeroot
      - name: Test, and make the installer
        run: mvn -B -ntp "-Pdist,installer" verify
      - uses: actions/upload-artifact@v7
        if: matrix.java == '25'
        with:
          name: installer-${{ runner.os }}
          path: |
            target/dist/*.deb
            target/dist/*.dmg
            target/dist/*.msi
          if-no-files-found: error
          retention-days: 7

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installer-*
          path: installers
          merge-multiple: true
      - name: Attach the installers to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          gh release view "$TAG" >/dev/null 2>&1 ||
            gh release create "$TAG" --draft --verify-tag --title "Flashover $TAG" --notes "See CHANGELOG.md."
          gh release upload "$TAG" installers/* --clobber
