import { z } from "zod";
import { UserError } from "./user-error.js";

const list = z.string().transform((text) => text.split(",").map((part) => part.trim()));
const secret = z.string().min(32, "must be at least 32 characters long");
const count = z.coerce.number().int().positive();

const Environment = z
  .object({
    DATABASE_URL: z.string(),
    REDIS_URL: list.pipe(z.array(z.url({ protocol: /^rediss?$/ }))),
    REDIS_CLUSTER: z.stringbool(),
    REDIS_PREFIX: z.string(),
    JWT_SECRET: secret,
    PAGINATION_SECRETS: list.pipe(z.array(secret)),
    WALK_TTL_SECONDS: count,
    WALKS_PER_SUBJECT: count,
    WALKS_PER_TENANT: count,
    FROZEN_BYTES_PER_SUBJECT: count,
    FROZEN_BYTES_PER_TENANT: count,
    PAGE_BYTES: count,
    ALLOWED_HOSTS: list,
    ALLOWED_ORIGINS: list,
    LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]),
  })
  .partial();

export type Settings = z.infer<typeof Environment>;

/** Reads the environment, where an empty variable counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv = process.env): Settings {
  const given = Object.entries(env).filter(([, value]) => value);
  const result = Environment.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`);
  throw new UserError(problems.join("; "));
}
