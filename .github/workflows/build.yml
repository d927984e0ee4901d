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
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: bash .ci/apt-install xvfb fonts-dejavu-core
      - run: python tests/run.py
      - run: python -m pip install ".[build]"
      - run: pyinstaller --noconfirm build.spec
      - name: Try the build, and pack it
        run: |
          mkdir release
          case "$RUNNER_OS" in
            Windows)
              program=dist/solver_app.exe
              cp "$program" release/ ;;
            macOS)
              program="dist/Word Puzzle Solver.app/Contents/MacOS/solver_app"
              ditto -c -k --keepParent "dist/Word Puzzle Solver.app" release/solver_app-macos.zip ;;
            Linux)
              program=dist/solver_app
              tar -czf release/solver_app-linux.tar.gz -C dist solver_app ;;
          esac
          "$program" boggle arm/bes/nim --summary | grep points
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: release/

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
