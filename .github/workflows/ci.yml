name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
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
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 0 }
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      # The two real exports are not ours to publish. docs/architecture.md says what they are.
      - name: Fetch the ticket exports
        env: { ARCHIVE: "${{ vars.TEST_DATA_ARCHIVE }}" }
        run: |
          mkdir "$RUNNER_TEMP/data"
          curl -fsSL "${ARCHIVE:?Set the repository variable TEST_DATA_ARCHIVE}" | tar -xz -C "$RUNNER_TEMP/data"
          echo "TEST_DATA_DIR=$RUNNER_TEMP/data" >> "$GITHUB_ENV"
      - run: bash .ci/run
