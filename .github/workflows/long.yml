name: Long tests

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12 has Chromium as a plain package, which the tests install.
    container:
      image: node:20-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: npm run test:long
