"""An MCP server over stdio whose one tool speaks the contract. It needs only the standard library."""
import hmac, json, secrets, sys

ROWS = [{"id": n, "title": f"Ticket {n}"} for n in range(1, 251)]
SECRET = secrets.token_bytes(32)
TOOL = {
    "name": "list_tickets",
    "description": "Tickets, by id. Pass the continuation back until there is none.",
    "annotations": {"readOnlyHint": True},
    "inputSchema": {
        "type": "object",
        "properties": {"continuation": {"type": "string"}, "pageSize": {"type": "integer"}},
    },
}


def sign(last_id):
    return f"{last_id}.{hmac.new(SECRET, last_id.encode(), 'sha256').hexdigest()[:32]}"


def page(continuation=None, pageSize=None, **_):
    token = "" if continuation in (None, "null") else str(continuation).strip()
    last_id = token.partition(".")[0]
    if token and not hmac.compare_digest(token.encode(), sign(last_id).encode()):
        error = {"code": "invalid_continuation", "retryable": False}
        return {"coverage": {"state": "failed", "error": error}, "items": []}
    size = min(pageSize, 100) if isinstance(pageSize, int) and pageSize > 0 else 100
    rest = [row for row in ROWS if row["id"] > int(last_id or 0)]
    items, more = rest[:size], len(rest) > size
    coverage = {"state": "partial" if more else "complete", "key": ["id"], "consistency": "live"}
    onward = {"continuation": sign(str(items[-1]["id"]))} if more else {}
    return {"coverage": coverage, **onward, "items": items}


def answer(method, params):
    if method == "initialize":
        info = {"name": "tickets", "version": "1"}
        return {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": info}
    if method == "tools/list":
        return {"tools": [TOOL]}
    if method == "tools/call" and params["name"] == TOOL["name"]:
        body = page(**params.get("arguments", {}))
        text = {"type": "text", "text": json.dumps(body)}
        failed = body["coverage"]["state"] == "failed"
        return {"content": [text], "structuredContent": body, "isError": failed}
    return {} if method == "ping" else None


for line in sys.stdin:
    request = json.loads(line)
    if "id" in request:
        result = answer(request["method"], request.get("params", {}))
        unknown = {"error": {"code": -32601, "message": "No such method or tool"}}
        reply = unknown if result is None else {"result": result}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
