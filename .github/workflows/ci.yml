name: CI

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix: { level: [run, full] }
    services:
      postgres:
        image: postgres:17
        env: { POSTGRES_HOST_AUTH_METHOD: trust }
        ports: ["5432:5432"]
        options: --health-cmd pg_isready --health-interval 5s --health-retries 20
      mariadb:
        image: mariadb:10.11
        env: { MARIADB_ALLOW_EMPTY_ROOT_PASSWORD: "1", MARIADB_DATABASE: test }
        ports: ["3306:3306"]
        options: --health-cmd "healthcheck.sh --connect" --health-interval 5s --health-retries 20
      mysql:
        image: mysql:8.4
        env: { MYSQL_ALLOW_EMPTY_PASSWORD: "1", MYSQL_DATABASE: test }
        ports: ["3384:3306"]
        options: --health-cmd "mysqladmin ping -h 127.0.0.1" --health-interval 5s --health-retries 20
    env:
      TEST_POSTGRES_URL: postgres://postgres@127.0.0.1:5432/postgres
      TEST_MARIADB_URL: mysql://root@127.0.0.1:3306/test
      TEST_MYSQL_URL: mysql://root@127.0.0.1:3384/test
      TEST_BROWSER: google-chrome
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 0 }
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      # MongoDB and actionlint come from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none }
      # The outside data is not ours to publish. Without it, as in a fork, its tests are skipped.
      - name: Fetch the outside data
        if: vars.TEST_DATA_ARCHIVE != ''
        env: { ARCHIVE: "${{ vars.TEST_DATA_ARCHIVE }}" }
        run: |
          mkdir "$RUNNER_TEMP/data"
          curl -fsSL "$ARCHIVE" | tar -xz -C "$RUNNER_TEMP/data"
          echo "TEST_DATA_DIR=$RUNNER_TEMP/data" >> "$GITHUB_ENV"
      - run: bash .ci/${{ matrix.level }}
