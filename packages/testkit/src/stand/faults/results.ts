import { strikes, type Hooks, type Json } from "./fault.js";

const withCoverage = (body: Json, fields: Json): Json =>
  body.coverage ? { ...body, coverage: { ...body.coverage, ...fields } } : body;

/** Faults in how a page is written down. */
export const resultFaults = {
  "null-cursor": (): Hooks => ({
    body(body, { ask }) {
      const field = ask.list === "rows" ? "continuation" : "nextCursor";
      return { ...body, [field]: body[field] ?? null };
    },
  }),
  "invalid-page": (): Hooks => ({
    body(body, scene) {
      if (!strikes(scene)) return body;
      return body.coverage ? withCoverage(body, { state: "done" }) : { ...body, nextCursor: 2 };
    },
  }),
  "no-continuation": (): Hooks => ({
    body: (body, scene) =>
      strikes(scene) && body.coverage ? { ...body, continuation: undefined } : body,
  }),
  "wrong-delivered": (): Hooks => ({
    body: (body, scene) =>
      strikes(scene) ? withCoverage(body, { delivered: scene.entries.length + 1 }) : body,
  }),
  "no-key": (): Hooks => ({ body: (body) => withCoverage(body, { key: undefined }) }),
  "text-only": (): Hooks => ({ toolResult: ({ structuredContent, ...result }) => result }),
  "structured-only": (): Hooks => ({ toolResult: (result) => ({ ...result, content: [] }) }),
  "ignored-page-size": (): Hooks => ({ ask: (ask) => ({ ...ask, size: Infinity }) }),
};
