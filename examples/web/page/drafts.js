// Keeps each edited scenario in a place of its own, and lists those that are not in the editor.
import { $, button, download, el, field } from "./dom.js";
import { drafts, recall, remember } from "./store.js";

/** In a tab's own storage, its editor's text. In shared storage, the one draft that release 0.1.0 kept. */
const editorKey = "l5rbattle.draft";
const editor = field("scenario");

/** The scenarios that need no keeping. @type {string[]} */
let bundled = [];
let slot = drafts.slot();
let unkept = false;

/** Keeps the editor's text. Any draft that it leaves behind stays in the list. */
function keep() {
  const text = editor.value;
  // Typing may pass through the text of another draft, which must not then be typed over.
  const placed = slot.read() && !slot.changedElsewhere();
  const same = !placed && drafts.list().find(({ kept }) => kept.text === text);
  unkept = false;
  if (same) slot = same.slot;
  else if (text.trim() === "" || bundled.includes(text)) slot = drafts.slot();
  else unkept = slot.write({ text, when: Date.now() }) === "failed";
  $("draft-lost").hidden = !unkept;
  drawList();
}

/** Tries again to keep what there was no room for. */
export function retryDraft() {
  if (unkept) keep();
}

/** Puts another scenario in the editor. @param {string} text */
export function openScenario(text) {
  retryDraft();
  if (unkept && !confirm("This browser could not keep the scenario that you have edited. Replace it?")) return;
  slot = drafts.slot();
  editor.value = text;
  editor.dispatchEvent(new Event("input"));
}

function drawList() {
  const others = drafts.list().filter(({ kept }) => kept.text !== editor.value);
  const items = others.map(({ slot: place, kept: { text, when } }) => {
    const name = text.match(/^name: *(.{1,100})/m)?.[1] ?? "Unnamed";
    const forget = () => {
      if (confirm(`Delete the scenario ${name} from this browser?`)) place.forget();
      retryDraft();
      drawList();
    };
    return el(
      "li",
      button(() => openScenario(text), el("b", name), el("small", new Date(when).toLocaleString())),
      button(() => download("scenario.yaml", text), "Download"),
      button(forget, "Delete"),
    );
  });
  $("drafts").replaceChildren(...items);
  $("drafts-card").hidden = items.length === 0;
}

/** Another tab may have made room, or have edited the draft that this one shows. */
function followOtherTabs() {
  const deleted = !drafts.slot(slot.id).read();
  if (unkept || (slot.changedElsewhere() && !deleted)) keep();
  else drawList();
}

/** Fills the editor: as this tab left it, or else with the latest draft. @param {string[]} scenarios are bundled */
export function setUpDrafts(scenarios) {
  bundled = scenarios;
  const old = recall(editorKey);
  if (old !== null) {
    editor.value = old;
    keep();
    if (!unkept) localStorage.removeItem(editorKey);
    slot = drafts.slot();
  }
  editor.value = recall(editorKey, "sessionStorage") ?? old ?? drafts.list()[0]?.kept.text ?? bundled[0];
  const keepForReload = () => remember(editorKey, editor.value, "sessionStorage");
  if (editor.value !== bundled[0]) keepForReload();
  keep();

  editor.addEventListener("input", keepForReload);
  editor.addEventListener("input", keep);
  addEventListener("storage", followOtherTabs);
  addEventListener("beforeunload", (event) => {
    retryDraft();
    if (unkept) event.preventDefault();
  });
}
