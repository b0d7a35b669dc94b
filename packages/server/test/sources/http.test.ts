import { describe, expect, it } from "vitest";
import { nextLink, responseJson } from "../../src/index.js";

const url = "https://api.example/rows";
const next = (link) => nextLink({ headers: new Headers({ link }), url });

describe("nextLink", () => {
  it.each([
    String.raw`<u>; title="a \" b"; rel="next"`,
    String.raw`<a>; title="\", <b>; rel=next"; rel=prev, <u>; rel=next`,
    '<a>; rel="prev" , <u> ; rel = "next" ',
    '<a>; crossorigin, <u>; crossorigin; rel="next";',
    '<a,b>; title="rel=next"; rel=last, <u>; REL="prev NEXT",',
    '<a>; rel="previous"; results="false", <u>; rel="next"; results="true"; cursor="0:100:0"',
  ])("follows %s", (link) => expect(next(link)).toBe("https://api.example/u"));

  it.each([
    "",
    '<a>; rel="prev"',
    '<a>; rel="previous"; results="true", <u>; rel="next"; results="false"',
  ])("ends at %j", (link) => expect(next(link)).toBeNull());

  it("takes neither a damaged header for the end, nor a link to another origin", () => {
    expect(() => next('<u; rel="next"')).toThrow();
    expect(() => next('<https://other.example/>; rel="next"')).toThrow(/another origin/);
  });
});

describe("responseJson", () => {
  const failure = (status, headers) =>
    responseJson(new Response("{}", { status, headers })).catch((error) => error);
  const soon = () => Date.now() + 600_000;

  it.each([
    [403, "x-ratelimit", () => Math.round(soon() / 1000)],
    [429, "x-ratelimit", () => new Date(soon()).toISOString()],
    [429, "x-rate-limit", soon],
    [429, "ratelimit", () => 600],
  ])("waits for the reset of a %i with %s headers", async (status, prefix, reset) => {
    const error = await failure(status, {
      [`${prefix}-remaining`]: "0",
      [`${prefix}-reset`]: reset(),
    });
    expect(error).toMatchObject({ code: "rate_limited", retryable: true });
    expect(error.retryAfterMs / 600_000).toBeCloseTo(1, 1);
  });

  it("takes a 403 with requests remaining for no rate limit", async () => {
    const headers = { "x-ratelimit-remaining": "7", "x-ratelimit-reset": "60" };
    expect(await failure(403, headers)).toMatchObject({ code: "source_failed", retryable: false });
  });

  it("stops reading an endless answer at 64 MiB", async () => {
    const mebibyte = new Uint8Array(2 ** 20);
    let [sent, cancelled] = [0, false];
    const body = new ReadableStream({
      pull: (stream) => stream.enqueue(mebibyte, sent++),
      cancel: () => void (cancelled = true),
    });
    await expect(responseJson(new Response(body))).rejects.toThrow(/limit of 64 MiB/);
    expect(cancelled).toBe(true);
    expect(sent).toBeLessThan(68);
  });

  it("reads a character that two chunks share, and a response with no stream", async () => {
    const bytes = new TextEncoder().encode('\uFEFF["é"]');
    const body = ReadableStream.from([bytes.slice(0, 6), bytes.slice(6)]);
    expect(await responseJson(new Response(body))).toEqual(["é"]);
    expect(
      await responseJson({ status: 200, url, headers: new Headers(), json: async () => 1 }),
    ).toBe(1);
  });
});
