// Forecasts on an engine of its own, so that stopping one cannot touch the battle.
/** @import {Forecast, Spread, Summary} from "./types.js" */
import { $, describe, dialog, el, field, filled } from "./dom.js";
import { Engine } from "./engine.js";

/** @type {Engine | undefined} */
let running;
let again = () => {};

function stop() {
  running?.stop();
  running = undefined;
  $("working").hidden = true;
}

$("stop").addEventListener("click", () => {
  stop();
  $("charts").replaceChildren(el("p", "Stopped."));
  $("runs").focus();
});
$("forecast").addEventListener("close", stop);
for (const id of ["runs", "forecast-temperament"]) $(id).addEventListener("change", () => again());

/** @param {object} opening starts or loads the battle @param {boolean} [compare] forecasts each option of its choice */
export async function forecast(opening, compare = false) {
  stop();
  again = () => forecast(opening, compare);
  const engine = (running = new Engine((share) => (field("progress").value = `${share}`)));
  field("progress").value = "0";
  $("charts").replaceChildren();
  $("working").hidden = false;
  if (!dialog("forecast").open) dialog("forecast").showModal();
  let charts;
  try {
    await engine.send(opening);
    charts = draw(await engine.send({ op: "forecast", compare, runs: Number(field("runs").value), temperament: field("forecast-temperament").value }));
  } catch (error) {
    charts = [el("p.error", describe(error))];
  }
  if (running !== engine) return;
  stop();
  $("charts").replaceChildren(...charts);
}

/** @param {number} chance */
const percent = (chance) => (chance > 0 && chance < 0.005 ? "<1%" : `${Math.round(100 * chance)}%`);

/** @param {Forecast} reply */
function draw({ forecast: whole, comparison = [], question, state, assumptions }) {
  const { runs, win_margin: margin, unplayed } = whole ?? comparison[0];
  const heroAsked = state.heroes.some((h) => h.name === question?.who);
  const watched = (/** @type {Summary} */ s) => s.heroes.filter((h) => !heroAsked || h.name === question?.who);
  const options = comparison.flatMap((s, i) => [
    el("h3", question?.options[i].name),
    outcome(s),
    el("p.quiet", watched(s).map((h) => `${h.name} falls ${percent(h.falls)}, Glory ${h.mean_glory.toFixed(1)}`).join(" · ")),
  ]);
  return [
    el("p", `${state.armies[0].name} against ${state.armies[1].name}, fought ${runs.toLocaleString()} times. The chance to win is good to ±${(100 * margin).toFixed(1)} points.`),
    ...(whole ? [outcome(whole), ...length(whole), heroes(whole, state.harm_name)] : options),
    ...unplayed.map(({ who, abilities }) => el("p.quiet.unplayed", `Not played for ${who}: ${abilities.join("; ")}.`)),
    el("p.quiet", assumptions),
  ];
}

/** @param {Summary} s */
function outcome({ win, draw: drawn, loss }) {
  const parts = Object.entries({ win, draw: drawn, loss });
  return el(
    "div.outcome",
    el("div", ...parts.map(([name, chance]) => filled(el(`i.${name}`), chance))),
    el("p", ...parts.map(([name, chance]) => el(`span.${name}`, `${name} `, el("b", percent(chance))))),
  );
}

/** @param {Summary} s */
function length({ turns, mean_turns: mean }) {
  return turns.chances.length > 1 ? [el("b", "Turns"), histogram(turns, mean)] : [el("p", `It always ends in turn ${turns.least}.`)];
}

/** @param {Summary} s @param {string} harm */
function heroes(s, harm) {
  const rows = s.heroes.map((h) =>
    el(
      "tr",
      el("th", h.name),
      el("td", el("b", percent(h.falls)), filled(el("span.bar"), h.falls), el("small", `dies ${percent(h.dies)}`)),
      el("td.harm", histogram(h.harm, h.mean_harm)),
      el("td.glory", histogram(h.glory, h.mean_glory)),
    ),
  );
  return el("table.risks", el("tr", ...["Hero", "Falls", harm, "Glory"].map((text) => el("th", text))), ...rows);
}

/** @param {Spread} spread @param {number} mean */
function histogram({ least, chances }, mean) {
  // A few freak runs would squeeze the rest into a corner, so the last bar takes the tail.
  let tail = 0;
  const last = chances.findLastIndex((chance) => (tail += chance) > 0.005);
  const width = Math.ceil((last + 1) / 24);
  const bins = Array.from({ length: Math.floor(last / width) + 1 }, () => 0);
  chances.forEach((chance, i) => (bins[Math.floor(Math.min(i, last) / width)] += chance));
  const bars = bins.map((chance, i) => Object.assign(filled(el("i"), chance / Math.max(...bins)), { title: `${least + i * width}: ${percent(chance)}` }));
  const most = `${least + last}${last < chances.length - 1 ? "+" : ""}`;
  return el("figure.histogram", el("div", ...bars), el("figcaption", el("span", `${least}`), el("b", `mean ${mean.toFixed(1)}`), el("span", most)));
}
