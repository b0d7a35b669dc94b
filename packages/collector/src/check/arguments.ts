// The list is the one that was asked for. Sent `state: "open"` in place of `status`, most servers
// ignore it and list every row, with a true end.
import * as z from "zod/v4-mini";
import { quote } from "../quote.js";
import * as stored from "../stored.js";
import { doubt, type Check } from "./check.js";

const State = z.object({ why: stored.text });

export const declaredArguments: Check<z.infer<typeof State>> = {
  name: "arguments",
  stored: State,
  start: {},
  lasting: true,

  see(state, { page: { undeclared } }) {
    if (!undeclared) return state;
    const [argument, known] = [
      quote(undeclared.argument, [], 60),
      quote(undeclared.known.join(", ")),
    ];
    return {
      why: `the tool declares no argument "${argument}", and may have ignored it (it declares ${known})`,
    };
  },

  judge: ({ why }) => (why === undefined ? undefined : doubt("unknown_argument", why)),
};
