# A tag such as v0.1.0 makes a draft release with the binaries, the wheels, the sdist, the examples and the site.
# Publishing to crates.io and PyPI is left to a maintainer: see docs/releases.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, name: linux-x86_64 }
          - { runner: ubuntu-24.04-arm, name: linux-aarch64 }
          - { runner: macos-latest, name: macos-aarch64 }
          - { runner: macos-15-intel, name: macos-x86_64 }
          - { runner: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - name: The command, with its man page and completions
        env:
          NAME: langkah-${{ matrix.name }}
        run: |
          cargo install --locked --path crates/cli --root "$NAME" --no-track
          "$NAME/bin/langkah" best tictactoe --position xx./oo./... --json | grep '"move":"c1"'
          "$NAME/bin/langkah" manual >"$NAME/langkah.1"
          for shell in bash zsh fish powershell; do
            "$NAME/bin/langkah" completions "$shell" >"$NAME/completions.$shell"
          done
          cp README.md LICENSE-* "$NAME"
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar --create --gzip --file "dist/$NAME.tar.gz" "$NAME"
          fi
      - name: The wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist --target-dir target/wheel
          manylinux: auto
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: The wheel installs, and works
        run: |
          python -m pip install dist/*.whl
          cd dist
          python -m langkah best tictactoe --position xx./oo./... --json | grep '"move":"c1"'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - run: git archive --output dist/langkah-examples.zip HEAD examples
      - uses: actions/upload-artifact@v4
        with:
          name: source
          path: dist

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: |
          rustup update stable --no-self-update
          rustup target add wasm32-unknown-unknown
          npm ci
          npm run site -- langkah-site
          mkdir dist
          zip --recurse-paths dist/langkah-site.zip langkah-site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: [build, source, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --title "Langkah $GITHUB_REF_NAME" --notes ""
