import { createHmac, randomBytes } from "node:crypto";
import type { Whereabouts } from "./faults/fault.js";

export interface Seal {
  close(place: Whereabouts): string;
  open(token: unknown): Whereabouts | undefined;
}

/** Signed tokens, good for one list of one stand. */
export function createSeal(): Seal {
  const secret = randomBytes(32);
  const signed = (text: string): string =>
    `${text}.${createHmac("sha256", secret).update(text).digest("base64url").slice(0, 16)}`;
  return {
    close: (place) => signed(Buffer.from(JSON.stringify(place)).toString("base64url")),
    open(token) {
      if (typeof token !== "string") return undefined;
      const [text = ""] = token.split(".");
      if (signed(text) !== token) return undefined;
      return JSON.parse(Buffer.from(text, "base64url").toString()) as Whereabouts;
    },
  };
}
