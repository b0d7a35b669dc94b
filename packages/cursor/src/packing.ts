import type { Gap, Position } from "@mcp-pagination/contract";
import { fromBase64Url, toBase64Url } from "@mcp-pagination/lib";
import { Decoder, Encoder } from "@msgpack/msgpack";
import type { WalkState } from "./codec.js";
import { ID_LENGTH } from "./digest.js";

/** A tuple, because field names would be half of the token. New fields go at the end. */
type Packed = [
  ids: Uint8Array,
  page: number,
  delivered: number,
  cutoff: number,
  lifetime: number,
  position: Position | string,
  total?: number | null,
  chunks?: number | null,
  bytes?: number | null,
  gaps?: readonly Gap[] | null,
  bestEffort?: true | null,
  drift?: WalkState["drift"] | null,
  cutoffUsed?: true | null,
];

const encoder = new Encoder({ ignoreUndefined: true });
const decoder = new Decoder();
const ID = new RegExp(`^[\\w-]{${ID_LENGTH}}$`);

// UTF-8 has no lone surrogates, and decoding it drops a leading BOM. JSON escapes or shields both.
const LOST_IN_UTF8 = /^\uFEFF|\p{Surrogate}/u;

export function pack(state: WalkState): Uint8Array {
  const { digests, position } = state;
  const ids = [state.walk, digests.args, digests.scope, digests.source];
  if (!ids.every((id) => ID.test(id))) {
    throw new TypeError("Make a walk's id with newWalkId(), and its digests with digest().");
  }
  const fragile = position.some((value) => typeof value === "string" && LOST_IN_UTF8.test(value));
  const packed: Packed = [
    fromBase64Url(ids.join("")),
    state.page,
    state.delivered,
    state.cutoff,
    state.expiresAt - state.cutoff,
    fragile ? JSON.stringify(position) : position,
    state.total,
    state.chunks,
    state.bytes,
    state.gaps?.length ? state.gaps : undefined,
    state.bestEffort || undefined,
    state.drift,
    state.cutoffUsed || undefined,
  ];
  return encoder.encode(packed.slice(0, packed.findLastIndex((value) => value !== undefined) + 1));
}

/** Only for bytes that `pack` wrote: authenticated ones, or those of our own store. */
export function unpack(data: Uint8Array): WalkState {
  const [ids, page, delivered, cutoff, lifetime, position, ...rest] = decoder.decode(
    data,
  ) as Packed;
  const [total, chunks, bytes, gaps, bestEffort, drift, cutoffUsed] = rest;
  const text = toBase64Url(ids);
  const id = (index: number): string => text.slice(index * ID_LENGTH, (index + 1) * ID_LENGTH);
  return {
    walk: id(0),
    page,
    delivered,
    cutoff,
    expiresAt: cutoff + lifetime,
    digests: { args: id(1), scope: id(2), source: id(3) },
    position: typeof position === "string" ? (JSON.parse(position) as Position) : position,
    total: total ?? undefined,
    chunks: chunks ?? undefined,
    bytes: bytes ?? undefined,
    gaps: gaps ?? undefined,
    bestEffort: bestEffort ?? undefined,
    drift: drift ?? undefined,
    cutoffUsed: cutoffUsed ?? undefined,
  };
}
