name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-22.04
            build: scripts/package
            files: |
              target/release/bundle/deb/*.deb
              target/release/bundle/rpm/*.rpm
          - system: windows
            runner: windows-latest
            build: |
              npm ci --prefix tests
              tests/node_modules/.bin/tauri build --ci
              cargo build --release --locked -p minesweeper-cli
            files: |
              target/release/bundle/nsis/*.exe
              target/release/minesweeper-cli.exe
          - system: macos
            runner: macos-latest
            build: |
              npm ci --prefix tests
              rustup target add aarch64-apple-darwin x86_64-apple-darwin
              tests/node_modules/.bin/tauri build --ci --target universal-apple-darwin
              cargo build --release --locked -p minesweeper-cli
            files: |
              target/universal-apple-darwin/release/bundle/dmg/*.dmg
              target/release/minesweeper-cli
          - system: android
            runner: ubuntu-24.04
            build: |
              export JAVA_HOME="$JAVA_HOME_17_X64" NDK_HOME="$ANDROID_NDK_LATEST_HOME"
              if [ -n "$KEYSTORE_BASE64" ]; then
                export ANDROID_KEYSTORE="$RUNNER_TEMP/release.keystore"
                base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
              fi
              scripts/android
            files: target/android/*.apk
          - system: ios
            runner: macos-latest
            build: |
              brew install xcodegen
              scripts/ios --simulator
              tar -czf minesweeper-ios-simulator.tar.gz -C src-tauri/gen/apple/build/arm64-sim .
            files: minesweeper-ios-simulator.tar.gz
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable
      - run: ${{ matrix.build }}
        shell: bash
        env:
          KEYSTORE_BASE64: ${{ matrix.system == 'android' && secrets.ANDROID_KEYSTORE_BASE64 || '' }}
          ANDROID_KEYSTORE_PASSWORD: ${{ matrix.system == 'android' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: ${{ matrix.files }}
          if-no-files-found: error
