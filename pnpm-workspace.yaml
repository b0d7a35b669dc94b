packages:
  - packages/*
  - apps/*
  - examples
  - bench
  - tests

# Nothing compiles on install. CI builds better-sqlite3 itself, to test against it.
allowBuilds:
  "@prisma/engines": false
  better-sqlite3: false
  esbuild: false
  prisma: false
  sharp: false
  workerd: false

catalog:
  "@electric-sql/pglite": ^0.6.4
  "@libsql/client": ^0.18.0
  "@modelcontextprotocol/client": ^2.6.0
  "@modelcontextprotocol/node": ^2.1.2
  "@modelcontextprotocol/sdk": ^1.32.3
  "@modelcontextprotocol/server": ^2.6.0
  "@noble/ciphers": 2.5.0
  "@noble/hashes": 2.5.1
  "@prisma/adapter-pg": ^7.10.1
  "@prisma/client": ^7.10.1
  "@types/luxon": ^3.7.1
  "@types/papaparse": ^5.5.3
  "@types/pg": ^8.15.0
  "@valibot/to-json-schema": ^1.8.1
  ajv: ^8.20.0
  arktype: ^2.2.10
  better-sqlite3: ^12.4.0
  commander: ^14.0.3
  drizzle-orm: ^0.45.4
  express: ^5.3.0
  fastmcp: 4.20.16
  ioredis: ^6.2.0
  jose: ^6.3.1
  knex: ^3.3.0
  kysely: ^0.28.21
  libsql: ^0.5.29
  luxon: ^3.7.2
  mcp-handler: ^2.4.0
  miniflare: 4.20260426.0
  mongodb: ^7.10.1
  mysql2: ^3.27.0
  node-sqlite3-wasm: ^0.8.62
  openai: ^6.0.0
  papaparse: ^5.7.2
  pg: ^8.23.1
  pino: ^10.4.0
  postgres: ^4.3.0
  prisma: ^7.10.1
  redis: ^6.4.0
  valibot: ^1.6.0
  zod: ^4.6.7

engineStrict: true

# The newest release needs Node 22.
overrides:
  # Needs Node 22, and only `prisma dev` loads it.
  "@prisma/dev>@prisma/streams-local": "-"
  fastmcp>@apidevtools/swagger-parser: 12.1.0
  pino-pretty>strip-json-comments: 5.0.3
