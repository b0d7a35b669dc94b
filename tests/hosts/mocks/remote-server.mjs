// /keyed wants fixed headers. /mcp wants OAuth, and each of its tokens lasts for four tool calls.
import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { answer } from "./rows.mjs";

const METADATA = "/.well-known/oauth-protected-resource/mcp";

export function remoteServer() {
  const seen = { grants: [], scopes: [] };
  let [challenge, callsLeft] = ["", 0];

  const server = createServer(async (request, response) => {
    const { headers, method } = request;
    const {
      origin,
      pathname,
      searchParams: query,
    } = new URL(request.url, `http://${headers.host}`);
    const body = await text(request);
    const send = (status, value, more) =>
      response
        .writeHead(status, { "content-type": "application/json", ...more })
        .end(JSON.stringify(value));
    const current = (kind) => `OAUTH-TOKEN-${kind}-${seen.grants.length}`;

    function serve() {
      if (method !== "POST") return send(405);
      const message = JSON.parse(body);
      if (message.method === "tools/call" && pathname === "/mcp") callsLeft--;
      const reply = answer("remote", message);
      return send(reply ? 200 : 202, reply);
    }

    switch (pathname) {
      case METADATA:
        return send(200, { resource: `${origin}/mcp`, authorization_servers: [origin] });
      case "/.well-known/oauth-authorization-server":
        return send(200, {
          issuer: origin,
          authorization_endpoint: `${origin}/authorize`,
          token_endpoint: `${origin}/token`,
          registration_endpoint: `${origin}/register`,
          response_types_supported: ["code"],
          code_challenge_methods_supported: ["S256"],
        });
      case "/register":
        return send(201, { ...JSON.parse(body), client_id: "registered" });
      case "/authorize": {
        challenge = query.get("code_challenge");
        seen.scopes.push(query.get("scope"));
        const back = new URL(query.get("redirect_uri"));
        back.search = new URLSearchParams({ code: "granted", state: query.get("state") });
        return send(302, {}, { location: back.href });
      }
      case "/token": {
        const form = Object.fromEntries(new URLSearchParams(body));
        const proof = createHash("sha256").update(String(form.code_verifier)).digest("base64url");
        if (proof !== challenge && form.refresh_token !== current("refresh")) {
          return send(400, { error: "invalid_grant" });
        }
        seen.grants.push(form.grant_type);
        callsLeft = 4;
        const tokens = { access_token: current("access"), refresh_token: current("refresh") };
        return send(200, { ...tokens, token_type: "Bearer", expires_in: 3600 });
      }
      case "/mcp":
        if (headers.authorization === `Bearer ${current("access")}` && callsLeft > 0)
          return serve();
        return send(
          401,
          {},
          { "www-authenticate": `Bearer resource_metadata="${origin}${METADATA}"` },
        );
      case "/keyed":
        return headers.authorization === "Bearer dummy-key" && headers["x-team"] === "ops"
          ? serve()
          : send(401);
      default:
        return send(404);
    }
  });
  return { server, seen };
}
