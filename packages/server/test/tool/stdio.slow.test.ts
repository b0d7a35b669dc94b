import { describe, it } from "vitest";
import { fromSource } from "../../../../tests/support/programs.js";
import { clients, connect, exercise } from "./sdk-clients.js";

describe.each([1, 2])("a %i.x server", (generation) => {
  describe.each(Object.entries(clients))("and the %s client", (name, kit) => {
    it("over stdio", async () => {
      const zod = name === "2.x" ? 3 : 4;
      const fixture = "packages/server/test/tool/sdk-fixture.ts";
      const program = fromSource(fixture, String(generation), String(zod));
      await exercise(await connect(kit, new kit.Stdio(program)), zod);
    });
  });
});
