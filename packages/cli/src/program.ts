import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { checkCommand } from "./check/command.js";
import { collectCommand } from "./collect/command.js";
import { profileCommand } from "./profile/command.js";
import { proxyCommand } from "./proxy/command.js";
import { schemaCommand } from "./schema/command.js";
import { standCommand } from "./stand/command.js";
import { wrapCommand } from "./wrap/command.js";

export function createProgram(): Command {
  const program = new Command("mcp-pagination")
    .description("Read every page of an MCP tool or list, and learn whether that was all.")
    .version(manifest.version)
    .showHelpAfterError("(add --help for usage)")
    // A misspelt --header=… is echoed with its value.
    .configureOutput({
      outputError: (text, write) => write(text.replace(/('--?[\w-]+)=.*'/, "$1'")),
    })
    .exitOverride();
  for (const command of [
    collectCommand(),
    checkCommand(),
    profileCommand(),
    standCommand(),
    schemaCommand(),
    proxyCommand(),
    wrapCommand(),
  ]) {
    program.addCommand(command.copyInheritedSettings(program));
  }
  // The proxy starts it, for a server that needs a sign-in.
  program
    .command("bridge [args...]", { hidden: true })
    .action(async (args: string[]) => (await import("./server/run-bridge.js")).runBridge(args));
  return program;
}
