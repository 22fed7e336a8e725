name: check
on: [push, pull_request]
permissions:
  contents: read
jobs:
  samples:
    runs-on: ubuntu-latest # Comes with Rust.
    steps:
      - uses: actions/checkout@v5
      - run: scripts/check.sh
