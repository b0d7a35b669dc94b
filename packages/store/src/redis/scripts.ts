// A group has two keys. KEYS[1] sorts its leases by expiry. KEYS[2] holds each lease's claims under
// "lease:<id>", and each counter's sum under "sum:<counter>". Amounts are text, to stay exact.

const DROP = `
local function drop(id)
  local held = redis.call('HGET', KEYS[2], 'lease:' .. id)
  redis.call('ZREM', KEYS[1], id)
  if not held then return end
  redis.call('HDEL', KEYS[2], 'lease:' .. id)
  for _, claim in ipairs(cjson.decode(held)) do
    local field = 'sum:' .. claim[1]
    if claim[2] ~= '0' and redis.call('HINCRBY', KEYS[2], field, '-' .. claim[2]) <= 0 then
      redis.call('HDEL', KEYS[2], field)
    end
  end
end`;

/** ARGV: id. */
export const RELEASE = `${DROP}
drop(ARGV[1])
return 0`;

/**
 * ARGV: id, ttl, and the claims as JSON [[counter, amount, limit]…]. Returns {0}, or the refused
 * claim's number and the wait. It uses the server's clock, since replicas' clocks differ.
 */
export const ADMIT = `${DROP}
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
for _, id in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now)) do drop(id) end
if redis.call('ZSCORE', KEYS[1], ARGV[1]) then return {0} end

local function wait(counter)
  local soonest = redis.call('ZRANGE', KEYS[1], 0, 99, 'WITHSCORES')
  for i = 1, #soonest, 2 do
    for _, claim in ipairs(cjson.decode(redis.call('HGET', KEYS[2], 'lease:' .. soonest[i]) or '[]')) do
      if claim[1] == counter then return soonest[i + 1] - now end
    end
  end
end

local claims = cjson.decode(ARGV[3])
for number, claim in ipairs(claims) do
  local sum = redis.call('HGET', KEYS[2], 'sum:' .. claim[1]) or 0
  if sum + claim[2] > tonumber(claim[3]) then return {number, wait(claim[1])} end
end

redis.call('HSET', KEYS[2], 'lease:' .. ARGV[1], ARGV[3])
for _, claim in ipairs(claims) do redis.call('HINCRBY', KEYS[2], 'sum:' .. claim[1], claim[2]) end
redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
local last = redis.call('ZRANGE', KEYS[1], -1, -1, 'WITHSCORES')[2]
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, last - now) end
return {0}`;
