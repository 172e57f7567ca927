// The scenario editor, which has the engine check the text as it is typed.
/** @import {Engine} from "./engine.js" */
/** @import {Help, Problem} from "./types.js" */
import { $, button, describe, download, el, field, onUpload } from "./dom.js";
import { Refusal } from "./engine.js";
import { recall, remember } from "./store.js";

const draft = "l5rbattle.draft";
const text = field("scenario");

/** @param {Engine} engine @param {Help["scenarios"]} bundled */
export function setUpEditor(engine, bundled) {
  const edited = () => text.value.trim() !== "" && !bundled.some((s) => s.text === text.value);
  let timer = 0;

  async function check() {
    const scenario = text.value;
    bundled.forEach((s, i) => ($("bundled").children[i].ariaPressed = `${s.text === scenario}`));
    try {
      const { warnings, assumed } = await engine.send({ op: "check", scenario });
      review([], warnings ?? [], assumed ?? []);
    } catch (error) {
      review(error instanceof Refusal && error.problems.length ? error.problems : [{ path: "", message: describe(error) }], [], []);
    }
  }

  /** @param {string} scenario */
  function replace(scenario) {
    if (edited() && !confirm("Replace the scenario that you have edited?")) return;
    text.value = scenario;
    text.dispatchEvent(new Event("input"));
  }

  text.addEventListener("input", () => {
    $("draft-lost").hidden = remember(draft, text.value);
    clearTimeout(timer);
    timer = setTimeout(check, 150);
  });
  text.addEventListener("scroll", () => ($("gutter").scrollTop = text.scrollTop));
  $("bundled").append(...bundled.map((s) => button(() => replace(s.text), el("b", s.name), el("small", s.rules.split(",")[0]))));
  $("download-scenario").addEventListener("click", () => download("scenario.yaml", text.value));
  onUpload("open-scenario", replace);
  text.value = recall(draft) ?? bundled[0].text;
  return check();
}

/** @param {Problem[]} mistakes @param {Problem[]} warnings @param {Problem[]} assumed */
function review(mistakes, warnings, assumed) {
  const wrong = new Set(mistakes.map((p) => p.line));
  $("gutter").replaceChildren();
  text.value.split("\n").forEach((_, i) => $("gutter").append(el(wrong.has(i + 1) ? "div.wrong" : "div", `${i + 1}`)));
  $("gutter").scrollTop = text.scrollTop;
  field("start").disabled = field("preview").disabled = mistakes.length > 0;
  $("verdict").textContent = mistakes.length ? `${mistakes.length} to mend` : "Ready to fight";
  $("problems").replaceChildren(...mistakes.map((p) => remark(p, "error")), ...warnings.map((p) => remark(p, "")));
  $("assumed").replaceChildren(...assumed.map((p) => remark(p, "")));
  $("assumptions").hidden = assumed.length === 0;
}

/** A remark that selects its line when pressed. @param {Problem} problem @param {string} kind */
function remark({ line, path, message }, kind) {
  const select = () => {
    const lines = text.value.split("\n");
    const index = Math.min(line ?? 1, lines.length) - 1;
    const start = lines.slice(0, index).join("\n").length + Math.sign(index);
    text.focus();
    text.setSelectionRange(start, start + lines[index].length);
    text.scrollTop = (text.scrollHeight * index) / lines.length - text.clientHeight / 2;
  };
  return el(`li.${kind}`, Object.assign(button(select, !!line && el("b", `Line ${line} `), message), { title: path }));
}
