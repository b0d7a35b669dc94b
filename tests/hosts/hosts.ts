// How each host is run against the scripted model.

/** Each run has a network of its own, so any port is free. */
export const PORTS = { model: 8099, remote: 8098 };
const MODEL = `http://127.0.0.1:${PORTS.model}`;
const PROVIDER = `{name="mock",base_url="${MODEL}/v1",wire_api="responses",env_key="MOCK_KEY"}`;

const codex = {
  package: "@openai/codex@0.177.3",
  bin: "codex",
  file: ".codex/config.toml",
  env: { MOCK_KEY: "dummy" },
  args: [
    ...["exec", "--skip-git-repo-check", "go"],
    ...["-c", "model_provider=mock", "-c", `model_providers.mock=${PROVIDER}`],
  ],
};

/** Its default model calls tools from JavaScript. */
export const CODEX_SCRIPTS = {
  ...codex,
  name: "Codex, from scripts",
  call: (server, tool, args) => ({
    script: `text(await tools.mcp__${server}__${tool}(${JSON.stringify(args)}))`,
  }),
};

export const CODEX = {
  ...codex,
  name: "Codex",
  args: [...codex.args, "-m", "gpt-5.5"],
  call: (server, name, args) => ({ namespace: `mcp__${server}`, name, arguments: args }),
};

export const GEMINI = {
  name: "Gemini CLI",
  package: "@google/gemini-cli@0.72.0",
  bin: "gemini",
  file: ".gemini/settings.json",
  settings: { security: { auth: { selectedType: "gemini-api-key" } } },
  env: {
    GEMINI_API_KEY: "dummy",
    GOOGLE_GEMINI_BASE_URL: MODEL,
    GEMINI_CLI_TRUST_WORKSPACE: "true",
  },
  args: ["-m", "gemini-2.5-pro", "-p", "go"],
  call: (server, tool, args) => ({
    name: `mcp_${server}_${tool}`,
    arguments: { ...args, wait_for_previous: true },
  }),
};

const options = { baseURL: `${MODEL}/v1`, apiKey: "dummy" };
export const OPENCODE = {
  name: "OpenCode",
  package: "opencode-ai@1.19.5",
  bin: "opencode",
  file: ".config/opencode/opencode.jsonc",
  settings: {
    $schema: "https://opencode.ai/config.json",
    provider: { mock: { npm: "@ai-sdk/openai-compatible", options, models: { m: {} } } },
  },
  env: {
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
    npm_config_offline: "true",
  },
  args: ["run", "-m", "mock/m", "go"],
  call: (server, tool, args) => ({ name: `${server}_${tool}`, arguments: args }),
};

export const CLAUDE = {
  name: "Claude Code",
  package: "@anthropic-ai/claude-code@2.1.358",
  bin: "claude",
  file: ".claude.json",
  env: {
    ANTHROPIC_API_KEY: "dummy",
    ANTHROPIC_BASE_URL: MODEL,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  },
  args: ["-p", "go"],
  call: (server, tool, args) => ({ name: `mcp__${server}__${tool}`, arguments: args }),
};

export const QWEN = {
  name: "Qwen Code",
  package: "@qwen-code/qwen-code@0.24.4",
  /** It needs a later Node than we do. */
  beside: ["node@24.24.0"],
  bin: "qwen",
  file: ".qwen/settings.json",
  env: { OPENAI_API_KEY: "dummy", OPENAI_BASE_URL: `${MODEL}/v1`, OPENAI_MODEL: "mock" },
  args: ["--auth-type", "openai", "--approval-mode", "yolo", "-p", "go"],
  call: CLAUDE.call,
};
