// Draws the pending question, with a button for each answer that it offers.
/** @import {Question, Reply} from "./types.js" */
import { sheets } from "./board.js";
import { $, button, el, field } from "./dom.js";

// Typing with a button in focus goes to the text box.
$("options").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (/^\S$/.test(key) && !ctrlKey && !metaKey) $("line").focus();
});

/** @param {Reply} reply @param {(answer: object) => void} answer */
export function drawQuestion({ question: q, state }, answer) {
  const typing = document.activeElement === $("line");
  $("typed").hidden = $("autopilot").hidden = !q;
  $("compare").hidden = q?.shape !== "choice";
  $("who").textContent = q ? q.who + (q.secret ? " · in secret" : "") : "The end";
  $("asks").textContent = q ? q.text.replace(`${q.who}: `, "") : state.status[0];
  $("background").replaceChildren(...(q ? (q.background ?? []).map((line) => el(line.startsWith(" ") ? "p.more" : "p", line)) : sheets(state)));
  $("options").replaceChildren(...(q ? buttons(q, answer) : []));
  $("legal").textContent = q?.legal ?? "";
  Object.assign(field("line"), { value: "", placeholder: `Enter: ${q?.suggestion?.text ?? ""}` });

  // Wherever the focus lands, Enter takes the suggestion.
  const next = q && typing ? $("line") : ($("options").querySelector(".primary") ?? $("asks"));
  /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
}

/** @param {Question} q @param {(answer: object) => void} answer */
function buttons(q, answer) {
  const offered = q.options.map((o, i) => {
    const number = q.shape === "choice" && el("kbd", `${i + 1}`);
    const made = button(() => answer(o.answer), number, el("b", o.name), o.meaning && el("small", o.meaning));
    made.classList.toggle("primary", !!o.suggested);
    return made;
  });
  return q.faces ? [...keeping(q, q.faces, answer), ...offered.slice(1)] : offered;
}

/** Dice to switch on and off. @param {Question} q @param {string[]} faces @param {(answer: object) => void} answer */
function keeping(q, faces, answer) {
  const kept = new Set(/** @type {{keep: number[]}} */ (q.options[0].answer).keep);
  const dice = faces.map((face, i) => {
    const die = button(() => {
      if (!kept.delete(i)) kept.add(i);
      die.ariaPressed = `${kept.has(i)}`;
    }, el("b", face), el("small", q.face_names?.[i]));
    return Object.assign(die, { ariaPressed: `${kept.has(i)}` });
  });
  const keep = button(() => answer({ keep: [...kept] }), el("b", "Keep these"));
  const reroll = button(() => answer({ reroll: [...kept] }), el("b", "Reroll these"), el("small", `up to ${q.rerolls}`));
  return [el("div.dice", ...dice), Object.assign(keep, { className: q.options.length > 1 ? "" : "primary" }), ...(q.rerolls ? [reroll] : [])];
}
