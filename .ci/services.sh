# Sourced by both levels. Points the tests at real servers on loopback, installing and starting any that
# is missing. Written for Debian and Ubuntu. Set a TEST_* variable to use a server of your own.

export NO_COLOR=1

step() { printf '\n== %s (at %ss)\n' "$1" "$SECONDS"; }

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

# need PROGRAM PACKAGE
need() {
  PATH="$PATH:/usr/sbin" command -v "$1" >/dev/null && return
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$2"
}

# from_conda FOLDER PACKAGE PROGRAM VARIABLE: installs it once, and sets $prefix.
from_conda() {
  prefix=${XDG_CACHE_HOME:-$HOME/.cache}/mcp-pagination/$1
  [ -x "$prefix/bin/$3" ] && return
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, or set $4 to one of your own." >&2
    exit 1
  fi
  micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "$2"
}

listening() { (exec 3<>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }

await_port() {
  for _ in $(seq 240); do
    listening "$1" && return
    sleep 0.5
  done
  echo "Nothing is listening on port $1." >&2
  tail -n 20 "$scratch"/*.log >&2
  return 1
}

free_port() {
  node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })'
}

scratch=$(mktemp -d)
started=()
stop_services() {
  for pid in "${started[@]}"; do
    kill "$pid" && wait "$pid" || true
  done
  rm -rf "$scratch"
}
trap stop_services EXIT

# Debian has neither MySQL nor MongoDB, so they come from conda-forge.
fetch_mysql() { from_conda mysql-8.4 mysql-server=8.4 mysqld TEST_MYSQL_URL; }
fetch_mongodb() { from_conda mongodb-8 mongodb=8 mongod TEST_MONGODB_URL; }

fetch_databases() {
  [ -n "${TEST_MYSQL_URL:-}" ] || fetch_mysql
  [ -n "${TEST_MONGODB_URL:-}" ] || fetch_mongodb
}

start_databases() {
  if [ -z "${TEST_POSTGRES_URL:-}" ]; then
    if ! listening 5432; then
      need pg_ctlcluster postgresql
      as_root pg_ctlcluster --skip-systemctl-redirect "$(ls /etc/postgresql | tail -n 1)" main start
      await_port 5432
    fi
    export TEST_POSTGRES_URL=postgres://postgres@127.0.0.1:5432/postgres
  fi

  if [ -z "${TEST_MARIADB_URL:-}" ]; then
    if ! listening 3306; then
      need mariadbd mariadb-server
      as_root start-stop-daemon --start --oknodo --background --exec /usr/sbin/mariadbd
      await_port 3306
    fi
    mariadb -h 127.0.0.1 -u root -e 'create database if not exists test'
    export TEST_MARIADB_URL=mysql://root@127.0.0.1:3306/test
  fi

  need redis-server redis-server
  export TEST_REDIS_SERVER=${TEST_REDIS_SERVER:-$(command -v redis-server)}
  if [ -z "${TEST_REDIS_URL:-}" ]; then
    if ! listening 6379; then
      redis-server --bind 127.0.0.1 --port 6379 --save "" --dir "$scratch" >"$scratch/redis.log" &
      started+=($!)
      await_port 6379
    fi
    export TEST_REDIS_URL=redis://127.0.0.1:6379
  fi

  if [ -z "${TEST_MYSQL_URL:-}" ]; then
    fetch_mysql
    port=$(free_port)
    mysqld=("$prefix/bin/mysqld" --no-defaults --user="$(id -un)" --datadir="$scratch/mysql")
    "${mysqld[@]}" --initialize-insecure >"$scratch/mysql.log" 2>&1
    "${mysqld[@]}" --bind-address=127.0.0.1 --port="$port" --socket="$scratch/mysql.sock" --mysqlx=OFF \
      --skip-log-bin --innodb-flush-log-at-trx-commit=0 --init-file="$PWD/.ci/mysql-init.sql" >>"$scratch/mysql.log" 2>&1 &
    started+=($!)
    await_port "$port"
    export TEST_MYSQL_URL=mysql://root@127.0.0.1:$port/test
  fi

  if [ -z "${TEST_MONGODB_URL:-}" ]; then
    fetch_mongodb
    port=$(free_port)
    mkdir "$scratch/mongodb"
    "$prefix/bin/mongod" --dbpath "$scratch/mongodb" --bind_ip 127.0.0.1 --port "$port" --nounixsocket \
      --wiredTigerCacheSizeGB 0.5 >"$scratch/mongodb.log" 2>&1 &
    started+=($!)
    await_port "$port"
    export TEST_MONGODB_URL=mongodb://127.0.0.1:$port
  fi

  # Outside data is optional. Without it, the tests that need it say that they are skipped.
  if [ -z "${TEST_DATA_DIR:-}" ] && [ -d ../shared/data ]; then
    TEST_DATA_DIR=$(realpath ../shared/data)
    export TEST_DATA_DIR
  fi
  export TEST_REQUIRE_ALL=1
}
