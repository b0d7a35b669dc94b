import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
// #region codec
import { digest, newWalkId, sealedCodec } from "@mcp-pagination/cursor";
// #endregion

const secret = randomBytes(32).toString("base64");

// #region codec
const codec = sealedCodec({ secrets: [secret] });
const binding = { audience: "orders", subject: "user-1" };

const token = await codec.encode(
  {
    walk: newWalkId(),
    page: 1,
    delivered: 100,
    cutoff: Date.now(),
    expiresAt: Date.now() + 60_000,
    digests: { args: digest("status=open"), scope: digest("all"), source: digest("by id") },
    position: [4711],
  },
  binding,
);
const { position } = await codec.decode(token, binding); // [4711]
// #endregion

assert.deepEqual(position, [4711]);
await assert.rejects(codec.decode(token, { ...binding, subject: "user-2" }), {
  code: "invalid_continuation",
});
