import type { Codec } from "../dialect.js";
import { KeysetError } from "../error.js";

const FOLDED = "folded";

const seconds = (column: string): string => `ifnull(unix_timestamp(${column}), 0)`;

/** What the session's clock shows for the four hours around an instant: 14400, unless it changes. */
const clockSpan = (instant: () => string): string =>
  `timestampdiff(second, from_unixtime(${instant()} - 7200), from_unixtime(${instant()} + 7200))`;

const nearRepeat = (column: string): string => `${clockSpan(() => seconds(column))} < 14400`;

const literal: Codec["literal"] = (value, bind) => `cast(${bind(String(value))} as decimal(20, 6))`;

/**
 * Seconds since the epoch, which mean the same in every session. Both engines compare local times,
 * and an hour of those repeats when clocks go back. MariaDB can still tell the seconds there. MySQL
 * cannot, once the column has passed through a subquery, so there a position is refused.
 */
export function timestampCodec(name: string, mariadb: boolean): Codec {
  return {
    literal,
    render(column) {
      const refused = mariadb ? "" : ` when ${nearRepeat(column)} then '${FOLDED}'`;
      return `case when ${column} is null then null${refused} else cast(${seconds(column)} as char) end`;
    },
    parse(rendered) {
      if (rendered !== FOLDED) return String(rendered);
      throw new KeysetError(
        "unsupported_type",
        `Cannot page by "${name}" where this session's clocks go back: MySQL cannot tell the two hours apart. Run "set time_zone = '+00:00'" on each connection.`,
      );
    },
    compare(column, operator, value, bind) {
      if (Number(value) === 0) return `${column} ${operator} '0000-00-00 00:00:00'`;
      const instant = (): string => literal(value, bind);
      // Near a change of the clock, the bound to seek by is loosened, and the seconds decide.
      const local = (sign: string): string =>
        `from_unixtime(${instant()} ${sign} if(${clockSpan(instant)} <> 14400, 14400, 0))`;
      const bound =
        operator === "="
          ? `between ${local("-")} and ${local("+")}`
          : `${operator} ${local(operator === ">" ? "-" : "+")}`;
      // Rows in doubt are let through, so that they are refused and not passed over.
      const doubtful = mariadb ? "" : ` or ${nearRepeat(column)}`;
      return `${column} ${bound} and (${seconds(column)} ${operator} ${instant()}${doubtful})`;
    },
  };
}
