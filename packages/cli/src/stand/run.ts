import { once } from "node:events";
import { messageOf } from "@mcp-pagination/lib";
import { createStand, type Stand, type StandRequest } from "@mcp-pagination/testkit";
import { say } from "../terminal.js";
import { UsageError } from "../usage.js";
import type { StandFlags } from "./command.js";

function standOf(flags: StandFlags): Stand {
  const { fault, faultPage, faultyList, pageSize, log } = flags;
  const { tools, resources, templates, prompts, rows } = flags;
  const sizes = { tools, resources, templates, prompts, rows };
  const onRequest = log ? (request: StandRequest) => say(JSON.stringify(request)) : undefined;
  try {
    const faults = { faults: fault, faultPage, faultyLists: faultyList };
    return createStand({ sizes, pageSize, onRequest, ...faults });
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

export async function serve(flags: StandFlags): Promise<void> {
  const stand = standOf(flags);
  if (flags.port === undefined) return stand.serveStdio(flags.user);
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const listener = await stand.listen(flags.port);
  console.log(listener.url);
  await stopped;
  await listener.close();
}
