// The size and speed of a token, beside the same state in a JWE.
import assert from "node:assert/strict";
import { randomBytes, subtle } from "node:crypto";
import {
  digest,
  handleCodec,
  newWalkId,
  sealedCodec,
  type WalkState,
} from "@mcp-pagination/cursor";
import { memoryStore } from "@mcp-pagination/store";
import { CompactEncrypt, compactDecrypt } from "jose";
import { race } from "./measure/race.js";
import { printTable } from "./measure/table.js";

const TRIPS = 3000;
const binding = { audience: "tool:search_tickets", tenant: "acme", subject: "user-17" };
const state: WalkState = {
  walk: newWalkId(),
  page: 5000,
  delivered: 500_000,
  cutoff: Date.now(),
  expiresAt: Date.now() + 3_600_000,
  digests: { args: digest("args"), scope: digest("scope"), source: digest("source") },
  position: ["2026-10-22T09:00:00.123456+00:00", 1_234_567],
};

// Imported once, which is jose's fastest way.
const key = await subtle.importKey("raw", randomBytes(32), "AES-GCM", false, [
  "encrypt",
  "decrypt",
]);
const codecs = {
  sealed: sealedCodec({ secrets: [randomBytes(32).toString("base64")] }),
  handle: handleCodec(memoryStore()),
  jose: {
    encode: (sent: WalkState): Promise<string> =>
      new CompactEncrypt(Buffer.from(JSON.stringify(sent)))
        .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
        .encrypt(key),
    async decode(token: string): Promise<WalkState> {
      const { plaintext } = await compactDecrypt(token, key);
      return JSON.parse(Buffer.from(plaintext).toString()) as WalkState;
    },
  },
};

const trips = (name: keyof typeof codecs) => async (): Promise<void> => {
  for (let trip = 0; trip < TRIPS; trip++) {
    const opened = await codecs[name].decode(await codecs[name].encode(state, binding), binding);
    assert.equal(opened.position[1], state.position[1]);
  }
};

const ms = await race(
  { sealed: trips("sealed"), handle: trips("handle"), jose: trips("jose") },
  { rounds: 7 },
);
const row = async (label: string, name: keyof typeof codecs): Promise<(string | number)[]> => [
  label,
  (await codecs[name].encode(state, binding)).length,
  (TRIPS / ms[name]) * 1000,
  ms.jose / ms[name],
];
printTable(
  "Tokens",
  ["Codec", "Characters", "Round trips a second", "Times jose's speed"],
  [
    await row("Sealed", "sealed"),
    await row("Handle, in memory", "handle"),
    await row("jose JWE", "jose"),
  ],
);
