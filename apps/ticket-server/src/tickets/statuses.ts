import { fold } from "./ticket.js";

const OPEN =
  "Open, New, Unconfirmed, Confirmed, Assigned, Reopened, Backlog, To Do, Todo, In Progress, In_Progress, In Review, Patch Available, Blocked, Waiting";
const FINAL =
  "Closed, Resolved, Done, Verified, Fixed, Completed, Cancelled, Canceled, Rejected, Declined, Duplicate, Won't Do, Won't Fix";

const usual = new Map([
  ...OPEN.split(", ").map((name) => [fold(name), true] as const),
  ...FINAL.split(", ").map((name) => [fold(name), false] as const),
]);

/** Whether one of the usual statuses of Jira and Bugzilla is open. Undefined for any other. */
export const usuallyOpen = (status: string): boolean | undefined => usual.get(fold(status));
