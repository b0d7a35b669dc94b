type Cell = string | number;

function show(cell: Cell): string {
  if (typeof cell === "string") return cell;
  return cell.toLocaleString("en-US", { maximumFractionDigits: cell < 10 ? 2 : 0 });
}

export function printTable(title: string, head: readonly string[], rows: readonly Cell[][]): void {
  const line = (cells: readonly Cell[]): string => `| ${cells.map(show).join(" | ")} |`;
  const lines = [head, head.map(() => "---"), ...rows].map(line);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}
