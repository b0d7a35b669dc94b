import { randomBytes } from "node:crypto";

// One call to the generator costs as much as encrypting a token, whatever its length.
const BATCH_BYTES = 4096;
let unused = Buffer.alloc(0);

/** A few random bytes. None is ever handed out twice. */
export function random(length: number): Buffer {
  if (unused.length < length) unused = randomBytes(BATCH_BYTES);
  const taken = unused.subarray(0, length);
  unused = unused.subarray(length);
  return taken;
}
