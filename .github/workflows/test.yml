# Runs the README's test command on every change.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # Nobody plays here, so Bevy need not be optimised.
      ENGINE_OPT_LEVEL: 0
      # The runner has Chrome, and Ubuntu's own Chromium is a snap.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/test
