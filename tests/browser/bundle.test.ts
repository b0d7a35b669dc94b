import { expect, it } from "vitest";
import { bundle } from "./bundle.js";

it("collect and toolPages bundle to under 270 KB", async () => {
  const code = await bundle('export { collect, toolPages } from "@mcp-pagination/collector";');
  expect(Buffer.byteLength(code)).toBeLessThan(270_000);
});

it.each([
  "contract",
  "contract/json-schema",
  "collector",
  "collector/formats",
  "cursor",
  "store",
  "server",
  "keyset",
  "keyset/sqlite",
])("%s bundles with no node: module and no Buffer", async (name) => {
  const code = await bundle(`export * from "@mcp-pagination/${name}";`);
  expect(code.match(/.{30}(?<![\w.])Buffer(?!\.isBuffer)[.(].{30}/g)).toBeNull();
});
