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
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: bash .ci/apt-install xvfb xclip fonts-dejavu-core # a font for the window
      - run: python tests/run.py
      - run: python -m pip install ".[build,full]"
      - run: pyinstaller --noconfirm build.spec
      - name: Try the builds, and pack them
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
      - if: runner.os == 'Windows'
        uses: actions/upload-artifact@v6
        with:
          name: windows-folder
          path: dist/WordPuzzleSolver/
          include-hidden-files: true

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
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
