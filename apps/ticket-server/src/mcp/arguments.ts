import { z } from "zod";
import { MAX_NAME_LENGTH } from "../tickets/ticket.js";

/** Models send all of these for an argument that they mean to leave out. */
const isBlank = (value: unknown): boolean =>
  value === null || value === "" || value === "null" || (Array.isArray(value) && !value.length);

const optional = <Schema extends z.ZodType>(
  schema: Schema,
  description: string,
): z.ZodOptional<z.ZodType<z.output<Schema> | undefined>> =>
  z
    .preprocess((value) => (isBlank(value) ? undefined : value), schema.optional())
    .optional()
    .describe(description);

// The engines would each do something else with a NUL or half of a character.
const name = z
  .string()
  .trim()
  .min(1)
  .max(MAX_NAME_LENGTH)
  .refine((text) => !/[\0\p{Cs}]/u.test(text), "expected text");
const names = z.array(name).max(200);

export const SearchArguments = z.object({
  projects: optional(names, "Project names. Leave out for all that you may read."),
  statuses: optional(
    names,
    "Current statuses, in any letter case. Leave out for the tickets that were open at the cutoff.",
  ),
  label: optional(name, "Only tickets with this label, in any letter case."),
  title: optional(
    name,
    "Only tickets whose title contains this text, in any letter case. No wildcards.",
  ),
  assignee: optional(
    name,
    'Only the tickets of this assignee, in any letter case, or "unassigned".',
  ),
  withoutNextAction: optional(z.boolean(), "Only tickets that have no next action."),
  consistency: optional(
    z.enum(["live", "frozen-ids", "snapshot"]),
    "live (the default) reads each page afresh. frozen-ids fixes the set on page 1 and shows current contents. snapshot fixes the contents too.",
  ),
  cutoff: optional(
    name,
    'Tickets created later are left out. "now" (the default), "start-of-working-day", or a past ISO 8601 moment.',
  ),
  timeZone: optional(name, "The cutoff's IANA time zone, such as Europe/Berlin. UTC by default."),
});

export type SearchArguments = z.infer<typeof SearchArguments>;
