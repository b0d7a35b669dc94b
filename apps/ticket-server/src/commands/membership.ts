import { grant, readableProjects, revoke } from "../tickets/directory.js";
import { findName } from "../tickets/ticket.js";
import { quote, UserError } from "../user-error.js";
import { withStoredDatabase } from "./stored-database.js";

export async function changeMembership(
  change: "grant" | "revoke",
  org: string,
  subject: string,
  wanted: readonly string[],
): Promise<void> {
  const readable = await withStoredDatabase((db) =>
    db.write(async (session) => {
      const known = [
        ...(await readableProjects(session, { org })),
        // A membership can outlive its project, and must stay revocable.
        ...(await readableProjects(session, { org, subject })),
      ];
      const projects = wanted.map((name) => {
        const project = findName(known, name);
        if (project) return project;
        const choices = [...new Set(known)].map(quote).join(", ") || "none; import tickets first";
        throw new UserError(`${quote(org)} has no project ${quote(name)}. It has ${choices}.`);
      });
      await { grant, revoke }[change](session, org, subject, projects);
      return readableProjects(session, { org, subject });
    }),
  );
  console.log(`${quote(subject)} may read ${readable.map(quote).join(", ") || "nothing"}.`);
}
