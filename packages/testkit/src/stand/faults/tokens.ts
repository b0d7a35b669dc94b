import { startOf, type Hooks, type Whereabouts } from "./fault.js";

const CONSTANT = "next";

/** Faults in how tokens are written and read. */
export const tokenFaults = {
  "dropped-cursor": (): Hooks => ({ ask: (ask) => ({ ...ask, token: undefined }) }),
  "dropped-next-cursor": (): Hooks => ({ token: () => undefined }),
  "empty-cursor": (): Hooks => {
    let second: Whereabouts | undefined;
    return {
      open: (opened, ask) => (ask.token === "" && second ? { ...second, user: ask.user } : opened),
      token(token, { ask, place }, next) {
        if (ask.list === "rows" || place.page > 1 || !next) return token;
        second = next;
        return "";
      },
    };
  },
  "empty-cursor-loop": (): Hooks => ({
    ask: (ask) => (ask.token === "" ? { ...ask, token: undefined } : ask),
    token: (token, { ask }) => (ask.list === "rows" ? token : ""),
  }),
  "constant-token": (): Hooks => {
    let ahead: Whereabouts | undefined;
    return {
      open: (opened, { token, user }) =>
        token === CONSTANT && ahead && ahead.user === user ? ahead : opened,
      token(token, _scene, next) {
        ahead = next;
        return token && CONSTANT;
      },
    };
  },
  "offset-tokens": (): Hooks => ({
    open(opened, ask) {
      if (typeof ask.token !== "string" || !/^\d{1,9}$/.test(ask.token)) return opened;
      return { ...startOf(ask), offset: Number(ask.token), page: 2 };
    },
    token: (_token, _scene, next) => next && String(next.offset),
    // An offset says neither which page this is nor how much was sent before.
    body({ coverage, ...body }) {
      if (!coverage) return body;
      const { page, delivered, note, ...rest } = coverage as Record<string, unknown>;
      return { coverage: rest, ...body };
    },
  }),
  "junk-restarts": (): Hooks => ({
    open: (opened, ask, sealed) => (sealed ? opened : startOf(ask)),
  }),
  "junk-ends": (): Hooks => ({
    open: (opened, ask, sealed) =>
      sealed || ask.token === undefined ? opened : { ...startOf(ask), offset: Infinity },
  }),
  "single-use-token": (): Hooks => {
    let fresh: string | undefined;
    return {
      open: (opened, { token }) => (token === undefined || token === fresh ? opened : "expired"),
      token: (token) => (fresh = token),
    };
  },
  "unstable-replay": (): Hooks => {
    let fresh: string | undefined;
    return {
      slice: (slice, { ask }) =>
        ask.token === undefined || ask.token === fresh
          ? slice
          : { ...slice, items: slice.items.slice(1) },
      token: (token) => (fresh = token),
    };
  },
  "unbound-arguments": (): Hooks => ({
    open: (opened, { status }, sealed) =>
      opened === "arguments_changed" && sealed ? { ...sealed, status } : opened,
  }),
  "unbound-user": (): Hooks => ({
    open: (opened, _ask, sealed) => (opened === "invalid_continuation" && sealed) || opened,
  }),
};
