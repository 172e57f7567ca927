// The scenario editor, which has the engine check the text as it is typed.
/** @import {Engine} from "./engine.js" */
/** @import {Help, Problem} from "./types.js" */
import { $, button, describe, download, el, field, onUpload } from "./dom.js";
import { openScenario, setUpDrafts } from "./drafts.js";
import { Refusal } from "./engine.js";

const text = field("scenario");

/** @param {Engine} engine @param {Help["scenarios"]} bundled */
export function setUpEditor(engine, bundled) {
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

  text.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(check, 150);
  });
  text.addEventListener("scroll", () => ($("gutter").scrollTop = text.scrollTop));
  for (const s of bundled) {
    $("bundled").append(button(() => openScenario(s.text), el("b", s.name), el("small", s.rules.split(",")[0])));
  }
  $("download-scenario").addEventListener("click", () => download("scenario.yaml", text.value));
  onUpload("open-scenario", openScenario);
  setUpDrafts(bundled.map((s) => s.text));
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
