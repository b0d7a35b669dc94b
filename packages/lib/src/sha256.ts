// SHA-256 (FIPS 180-4) for runtimes that are not Node. WebCrypto's is asynchronous, and the libraries'
// weigh 4 to 6 KB, which a client's bundle cannot spare. The tests compare it with Node's.

/** The first 32 bits of the fraction of a root of each of the first primes. */
function constants(count: number, root: (prime: number) => number): Int32Array {
  const primes: number[] = [];
  for (let n = 2; primes.length < count; n++) if (primes.every((p) => n % p)) primes.push(n);
  return Int32Array.from(primes, (prime) => (root(prime) % 1) * 2 ** 32);
}

const START = /* @__PURE__ */ constants(8, Math.sqrt);
const ROUNDS = /* @__PURE__ */ constants(64, Math.cbrt);

const turn = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

function compress(state: Int32Array, words: Int32Array): void {
  let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = state;
  const word = (at: number): number => words[at] ?? 0;
  ROUNDS.forEach((constant, t) => {
    if (t >= 16) {
      const x = word(t - 15);
      const y = word(t - 2);
      const mixed =
        (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
      words[t] = word(t - 16) + word(t - 7) + mixed;
    }
    const one =
      h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + constant + word(t);
    const two = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(one + two) | 0, a, b, c, (d + one) | 0, e, f, g];
  });
  state.set([a, b, c, d, e, f, g, h].map((value, at) => value + (state[at] ?? 0)));
}

export function sha256(bytes: Uint8Array): Uint8Array {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
  const [state, words] = [START.slice(), new Int32Array(64)];
  for (let block = 0; block < padded.length; block += 64) {
    for (let at = 0; at < 16; at++) words[at] = view.getInt32(block + 4 * at);
    compress(state, words);
  }
  state.forEach((value, at) => view.setInt32(4 * at, value));
  return padded.slice(0, 32);
}
