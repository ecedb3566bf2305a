name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux, binary: skara-brae }
          - { os: windows-latest, name: windows, binary: skara-brae.exe }
          - { os: macos-latest, name: macos, binary: skara-brae }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: cargo build --release --locked
      - run: |
          mkdir skara-brae
          cp target/release/${{ matrix.binary }} LICENSE CREDITS.md assets/fonts/OFL-*.txt skara-brae
          skara-brae/${{ matrix.binary }} check
          tar -czf skara-brae-${{ matrix.name }}.tar.gz skara-brae
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: skara-brae-*.tar.gz

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: |
          rustup default 1.95
          rustup target add wasm32-unknown-unknown
          cargo install trunk --version 0.21.14 --locked
          trunk build --config web/Trunk.toml --locked
          cd web/dist && zip -r ../../skara-brae-web.zip .
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: skara-brae-web.zip

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [desktop, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" skara-brae-*
        env:
          GH_TOKEN: ${{ github.token }}
