import type { Report } from "../report.js";
import { Markup, markup } from "./markup.js";
import {
  assigneeName,
  coverageRows,
  EXPLANATION_HEADING,
  groupHeading,
  sections,
  verdict,
  type Section,
} from "./wording.js";

const STYLE = new Markup(`
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430; background: #fff; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.6rem; } h2 { font-size: 1.1rem; margin: 2rem 0 .5rem; }
.banner { border-left: 6px solid #17753a; background: #eaf6ee; padding: .75rem 1.25rem; border-radius: 4px; }
.banner p { font-size: 1.15rem; font-weight: 600; margin: .25rem 0 .75rem; }
.unfinished .banner { border-color: #b3400b; background: #fdf0e6; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .1rem 1.25rem; margin: 0; }
dt, th { color: #4c5866; font-weight: 400; text-align: left; } dd { margin: 0; }
dd, td, th { overflow-wrap: anywhere; unicode-bidi: isolate; }
table { border-collapse: collapse; width: 100%; } td, th { padding: .2rem .75rem .2rem 0; vertical-align: top; }
.tickets td { border-top: 1px solid #e3e7ec; } .tickets td:not(:last-child) { width: 9rem; }
.chart th { width: 11rem; } .count { width: 4rem; text-align: right; font-variant-numeric: tabular-nums; }
.bar { height: 1.3rem; min-width: 2px; border-radius: 2px; background: #2f6db5; print-color-adjust: exact; }
.unfinished .bar { background: repeating-linear-gradient(135deg, #c9702f 0 6px, #e6b48c 6px 12px); }
blockquote { margin: 0; padding-left: 1rem; border-left: 3px solid #c5ccd4; white-space: pre-wrap; }`);

function chart({ byAssignee, exact }: Report): Markup {
  const most = byAssignee[0]?.count ?? 1;
  const rows = byAssignee.map(
    ({ assignee, count }) => markup`
<tr><th scope="row">${assigneeName(assignee)}</th><td class="count">${exact ? "" : "≥ "}${count}</td>
<td><div class="bar" style="width: ${((count / most) * 100).toFixed(1)}%"></div></td></tr>`,
  );
  return markup`<table class="chart">${rows}</table>`;
}

function section({ heading, sentence, tickets }: Section): Markup {
  const rows = tickets.map(
    ({ id, assignee, title }) => markup`
<tr><td>${id}</td><td>${assigneeName(assignee)}</td><td>${title}</td></tr>`,
  );
  const list = markup`<table class="tickets"><tr><th>Ticket</th><th>Assignee</th><th>Title</th></tr>${rows}</table>`;
  return markup`<h2>${heading}</h2><p>${sentence}</p>${rows.length > 0 ? list : ""}`;
}

/** One file that loads nothing and runs nothing. */
export function renderHtml(report: Report, explanation: string | undefined): string {
  const coverage = coverageRows(report).map(
    ([name, value]) => markup`<dt>${name}</dt><dd>${value}</dd>`,
  );
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Ticket report${report.exact ? "" : " (preliminary)"}</title>
<style>${STYLE}</style>
<body class="${report.exact ? "complete" : "unfinished"}">
<h1>Ticket report</h1>
<section class="banner" aria-label="Coverage"><p>${verdict(report)}</p><dl>${coverage}</dl></section>
<h2>${groupHeading(report)}</h2>
${chart(report)}
${explanation ? markup`<h2>${EXPLANATION_HEADING}</h2><blockquote>${explanation}</blockquote>` : ""}
${sections(report).map(section)}
</body>
</html>
`.text;
}
