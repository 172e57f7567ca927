// Draws how the battle stands: the armies, the heroes and the Battle Table.
/** @import {Cell, Gauge, Hero, State, Table} from "./types.js" */
import { $, el, filled } from "./dom.js";

/** @param {State} state @param {string} [asked] is who must answer now */
export function drawBoard(state, asked) {
  const [turn, ...status] = state.status;
  $("title").textContent = state.name;
  $("turn").textContent = turn.replace(/\.$/, "");
  $("status").replaceChildren(...status.map((line) => el("li", line)));
  $("armies").replaceChildren(
    ...state.armies.map(({ name }, side) => el(`article.side${side}`, el("h3", name), ...state.gauges[side].map(gauge))),
  );
  $("heroes").replaceChildren(...state.heroes.map((h) => hero(h, state.harm_name, h.name === asked)));
  $("table-card").hidden = !state.table;
  if (state.table) drawTable(state.table);
}

/** @param {Gauge} gauge */
function gauge({ name, value, of }) {
  const pips = of ?? value;
  const track =
    pips <= 12
      ? el("span.pips", ...Array.from({ length: pips }, (_, i) => el(i < value ? "i.on" : "i")))
      : filled(el("span.bar"), value / pips);
  return el("div.gauge", el("span", name), track, el("b", `${value}`, !!of && el("small", ` / ${of}`)));
}

/** @param {Hero} h @param {string} harm @param {boolean} asked */
function hero(h, harm, asked) {
  const facts = [`Void ${h.void_points}`, h.strife && `Strife ${h.strife}`, h.glory && `Glory ${h.glory > 0 ? "+" : ""}${h.glory}`];
  return el(
    `article.${asked ? "asked" : ""}.${h.fell ? "fell" : ""}`,
    el("h3", h.name),
    el("div.gauge", el("span", harm), filled(el("span.bar"), h.harm / h.limit), el("b", `${h.harm}`, el("small", ` / ${h.limit}`))),
    el("p", el("em", h.conditions.join(", ")), el("span", facts.filter(Boolean).join(" · "))),
  );
}

/** @param {Table} table */
function drawTable({ headings, rows, lit, reading }) {
  /** @param {Cell} c @param {boolean} on */
  const cell = (c, on) =>
    Object.assign(el(`td.${c.encounter}.${on ? "lit" : ""}`, `${c.wound_dice}w ${c.glory}g`), { title: c.text, ariaCurrent: `${on}` });
  /** @param {string} level */
  const column = (level) => el(level ? "th.level" : "td", level && Object.assign(el("abbr", level.split(" ")[0]), { title: level }));
  $("table").replaceChildren(
    el("thead", ...headings.map((h) => el("tr", el("th", h.status), ...h.levels.map(column)))),
    el("tbody", ...rows.map((row, r) => el("tr", el("th", row.totals), ...row.cells.map((c, i) => cell(c, r === lit?.[0] && i === lit[1]))))),
  );
  $("reading").textContent = reading ?? "";
}

/** Returns what to write on the heroes' sheets. @param {State} state */
export function sheets({ sheets: [headings, ...rows], heroes }) {
  /** @param {string} tag @param {string[]} cells */
  const row = (tag, cells) => el("tr", ...cells.map((text) => el(tag, text)));
  return [
    el("div.scrolls", el("table.sheets", row("th", headings), ...rows.map((cells) => row("td", cells)))),
    ...heroes.flatMap((h) => (h.notes ?? []).map((note) => el("p", `${h.name} ${note}.`))),
  ];
}
