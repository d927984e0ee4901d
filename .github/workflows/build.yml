name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04] # macos-latest is Apple Silicon
    runs-on: ${{ matrix.os }}
    continue-on-error: ${{ matrix.os == 'macos-latest' }} # so that it holds back no other system's
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14" # older ones no longer get Windows binaries of their fixes
      - if: runner.os == 'Linux'
        run: bash .ci/apt-install xvfb xclip fonts-dejavu-core # a font for the window
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -Fx "VERSION = \"${GITHUB_REF_NAME#v}\"" <(tr -d '\r' <wordsearch/common/about.py)
      # A job that runs out of time is cancelled, and would hold back the release. A step only fails.
      - run: python tests/run.py
        timeout-minutes: 45
      - run: python -m pip install ".[build,full]"
        timeout-minutes: 10
      - run: pyinstaller --noconfirm build.spec
        timeout-minutes: 15
      - name: Try the builds, and pack them
        timeout-minutes: 10
        run: |
          mkdir release
          case "$RUNNER_OS" in
            Windows)
              small=dist/solver_app.exe
              full=dist/WordPuzzleSolver/solver_cli.exe
              cp "$small" release/ ;;
            macOS)
              full="dist/Word Puzzle Solver.app/Contents/MacOS/solver_app"
              small=$full
              ditto -c -k --keepParent "dist/Word Puzzle Solver.app" \
                release/WordPuzzleSolver-macos-apple-silicon.zip ;;
            Linux)
              small=dist/solver_app
              full=dist/WordPuzzleSolver/solver_app
              tar -czf release/solver_app-linux.tar.gz -C dist solver_app THIRD-PARTY-NOTICES.txt
              tar -czf release/WordPuzzleSolver-linux.tar.gz -C dist WordPuzzleSolver ;;
          esac
          "$small" boggle arm/bes/nim --summary | grep points
          "$full" solve puzzles/harbour_photo.jpg | grep "11 of 11 found"
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ runner.os }}
          path: release/
          retention-days: 3 # a release has its own copies
      - if: runner.os == 'Windows'
        uses: actions/upload-artifact@v6
        with:
          name: windows-folder
          path: dist/WordPuzzleSolver/
          include-hidden-files: true
          retention-days: 3

  installer: # on Linux, whose NSIS makes the 64-bit installer that .ci/windows-exe tests
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: windows-folder
          path: dist/WordPuzzleSolver
      - run: bash .ci/apt-install nsis && python3 .packaging/installer.py
      - uses: actions/upload-artifact@v6
        with:
          name: release-installer
          path: dist/WordPuzzleSolver-Setup.exe
          retention-days: 3

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: installer
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          path: release
          merge-multiple: true
      - name: Upload to the release, which may have been drafted on the web
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
