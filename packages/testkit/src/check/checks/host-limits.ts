import { MAX_STDIO_BYTES } from "@mcp-pagination/lib";
import { fail, pass, skip, warn, type Finding } from "../report.js";
import type { SeenPage } from "../subject.js";
import type { Survey } from "../survey.js";
import { count } from "../wording.js";

/** About 10,000 tokens, the lowest limit at which a common host cuts a tool's result. */
const HOST_BYTES = 40_000;
const CLIENT_PAGES = 64;
const MEND = "Cut pages by bytes as well as by count. 24,000 bytes fits the common hosts.";

const largest = (pages: readonly SeenPage[]): number =>
  pages.reduce((most, { bytes }) => Math.max(most, bytes), 0);

export function hostLimits({ subject, base }: Survey): Finding {
  const { pages } = base;
  const size = `The largest page is ${count(largest(pages), "byte")}`;
  if (largest(pages) > MAX_STDIO_BYTES) {
    return fail(`${size}. Above 10 MiB, the official SDKs close a stdio connection.`, MEND);
  }
  if (subject.kind === "catalog") {
    if (pages.length > CLIENT_PAGES && base.keys.size > CLIENT_PAGES) {
      const detail = `It takes over ${CLIENT_PAGES} pages, where the official v2 client gives up.`;
      return warn(detail, "Put more entries on a page.");
    }
  } else if (largest(pages.filter(({ keys }) => keys.length > 1)) > HOST_BYTES) {
    return warn(`${size}. Some hosts cut a result at about 40,000.`, MEND);
  }
  if (base.end !== "ended") return skip(`${size}, but the walk did not finish.`);
  const alone = subject.kind !== "catalog" && largest(pages) > HOST_BYTES;
  return pass(`${size}${alone ? ", and holds a single item" : ""}.`);
}
