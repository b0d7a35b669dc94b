// Loaded with --import into a process under measurement. At its exit, writes its peak resident MB.
import { writeFileSync } from "node:fs";

const file = new URL(import.meta.url).searchParams.get("to");
process.once("exit", () => {
  writeFileSync(file, String((process.resourceUsage().maxRSS * 1024) / 1e6));
});
