name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12 has Chromium, Firefox and jsc as plain packages, which the tests install.
    container:
      image: node:20-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  pages:
    needs: test
    if: github.event_name == 'push'
    permissions:
      contents: read
      pages: write
      id-token: write
    uses: ./.github/workflows/pages.yml
