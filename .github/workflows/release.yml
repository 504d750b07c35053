# Builds frax for teachers who have no Rust toolchain. Pushing a tag such as v0.2.0 makes a draft release,
# and puts the page on GitHub Pages.
name: release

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
          - { name: windows, os: windows-latest, target: x86_64-pc-windows-msvc }
          - { name: macos-apple-silicon, os: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-intel, os: macos-latest, target: x86_64-apple-darwin }
          - { name: linux, os: ubuntu-latest, target: x86_64-unknown-linux-musl }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      NAME: frax-${{ matrix.name }}
      # A school computer may lack the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - name: Install a C compiler for musl, to build SQLite
        if: matrix.name == 'linux'
        run: sudo apt-get update -q && sudo apt-get install -qy musl-tools
      - name: Build
        run: |
          rustup update stable --no-self-update
          rustup target add "$TARGET"
          cargo build --release --locked --target "$TARGET"
      - name: Run the main job and the course
        # The Intel build is made on a machine that may not be able to run it.
        if: matrix.name != 'macos-intel'
        run: |
          "target/$TARGET/release/frax" check --goal "1 1/5" --bids "3/5, 1/5, 1/6" "the total = 29/30 < 1 1/5"
          "target/$TARGET/release/frax" lesson check lessons
      - name: Pack
        run: |
          mkdir "$NAME" dist
          cp -r README.md CHANGELOG.md LICENSE docs lessons "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/frax.exe" "$NAME"
            7z a "dist/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/frax" "$NAME"
            tar czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: frax-${{ matrix.name }}
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Build
        run: |
          rustup update stable --no-self-update
          web/build
          cp web/dist/index.html frax-page.html
      - name: Run it in a browser
        env:
          FRAX_FORMS: single
          FRAX_BROWSERS: chromium
        run: |
          cargo build --locked
          npm --prefix web ci
          npm --prefix web test
      - uses: actions/upload-artifact@v7
        with:
          name: frax-page
          path: frax-page.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  # In the repository's settings, Pages must take its source from GitHub Actions, and the
  # github-pages environment must allow the tags v*.
  pages:
    if: github.ref_type == 'tag'
    needs: [build, page]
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

  publish:
    if: github.ref_type == 'tag'
    needs: [build, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: frax-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum frax-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes frax-* SHA256SUMS
