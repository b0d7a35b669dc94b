// Runs a `sh` or `console` block. Only its addresses are changed, to those of the test's own servers.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, vi } from "vitest";
import { remoteServer } from "../hosts/mocks/remote-server.mjs";
import { root } from "../support/programs.js";
import { commandsIn } from "./manual.mjs";
import { shownText } from "./shown.js";
import { terminal } from "./terminal.js";
import { answer } from "./tracker.mjs";

const ADDRESS = /https?:\/\/[^\s"']+/g;

async function listen(server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

const gateway = () =>
  createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const reply = answer(await json(request));
    response.writeHead(reply ? 200 : 202, { "content-type": "application/json" });
    return response.end(JSON.stringify(reply));
  });

async function serves(shell, line) {
  const { tools, call } = await shell.connect(line);
  const proxied = tools.find(({ inputSchema }) => inputSchema.properties?.all_pages_sql);
  const { content } = line.startsWith("ticket-server")
    ? await call("search_tickets", {})
    : await call(proxied.name, { all_pages_sql: "select count(*) from items" });
  const { coverage, outcome } = JSON.parse(content[0].text);
  expect(coverage ?? outcome).toMatchObject({ state: expect.stringMatching(/complete|partial/) });
}

/** On a free port, for the token that an earlier command printed. */
async function servesHttp(shell, line, printed) {
  const { output } = shell.start(`${line} --port 0`);
  await vi.waitFor(() => expect(output.stderr).toMatch(ADDRESS), 30_000);
  const [url] = output.stderr.match(ADDRESS);
  const [token] = printed.match(/^[\w-]+\.[\w-]+\.[\w-]+$/m);
  await shell.run(
    `mcp-pagination collect --tool search_tickets --url ${url} --header "Authorization: Bearer ${token}"`,
  );
}

async function wraps(shell, line) {
  const file = /--config (\S+)/.exec(line)[1];
  const before = shell.read(file);
  if (line.includes("--undo")) await shell.run(line.replace("--undo", "--write"));
  const printed = await shell.run(line);
  if (line.includes("--write")) expect(shell.read(file)).toContain('"proxy"');
  else expect(shell.read(file)).toBe(before);
  return printed;
}

async function exports(shell, line) {
  Object.assign(
    shell.env,
    JSON.parse(await shell.run(`${line}; node -p "JSON.stringify(process.env)"`)),
  );
}

/** Each command, with what it needs. `collect` and `check` exit with 0 only where all is well. */
export async function runCommands(block): Promise<void> {
  const remote = /wrap .*--server (\S+)/.exec(block.text)?.[1];
  const entry = async () => ({ [remote]: { type: "http", url: await listen(gateway()) } });
  const shell = terminal(remote && { ".mcp.json": JSON.stringify({ mcpServers: await entry() }) });
  shell.env.BROWSER = `${root}tests/hosts/mocks/browser.mjs`;

  let printed = "";
  for (const typed of commandsIn(block)) {
    const server = typed.includes("--oauth") ? remoteServer().server : gateway();
    const line = typed.match(ADDRESS) ? typed.replace(ADDRESS, await listen(server)) : typed;
    if (line.startsWith("export ")) await exports(shell, line);
    else if (line.includes(" --http")) await servesHttp(shell, line, printed);
    else if (/^(mcp-pagination proxy|ticket-server( -|$))/.test(line)) await serves(shell, line);
    else if (line.startsWith("mcp-pagination wrap")) printed += await wraps(shell, line);
    else printed += await shell.run(line, /^FAILED/m.test(block.text) ? 1 : 0);
  }
  if (block.language === "console")
    expect(printed).toMatch(shownText(block.text.replace(/^\$ (.*\\\n)*.*\n/gm, "")));
}
