// One call to the generator costs as much as encrypting a token, whatever its length.
const BATCH_BYTES = 4096;
let unused: Uint8Array | undefined;

/** A few random bytes, fit for secrets. None is ever handed out twice. */
export function randomBytes(length: number): Uint8Array {
  if (!unused || unused.length < length) {
    unused = crypto.getRandomValues(new Uint8Array(Math.max(length, BATCH_BYTES)));
  }
  const taken = unused.subarray(0, length);
  unused = unused.subarray(length);
  return taken;
}
