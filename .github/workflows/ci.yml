name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: | # For .ci/floors, and the same as binder/runtime.txt.
            3.11
            3.12
      - run: .ci/run

  slow:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install -r binder/requirements.txt
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest -m slow
        env:
          CHASEACE_REQUIRE_BROWSER: "1"

  without-a-browser:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, python: "3.12" }
          - { os: macos-15, python: "3.11" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      # Not Binder's pins: these are the versions that a teacher would get today.
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest --ignore=tests/browser

  hub:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: .ci/hub
