// Joins the parts: sends what the GM does to the engine, keeps the save, and draws the reply.
/** @import {Help, Reply} from "./types.js" */
/** @import {Kept, Slot} from "./store.js" */
import { drawBoard } from "./board.js";
import { drawChronicle } from "./chronicle.js";
import { $, button, describe, dialog, download, el, field, onUpload, warn } from "./dom.js";
import { retryDraft } from "./drafts.js";
import { setUpEditor } from "./editor.js";
import { Engine, Refusal } from "./engine.js";
import { forecast } from "./forecast.js";
import { drawQuestion } from "./question.js";
import { battles } from "./store.js";

const engine = new Engine();
/** @type {Reply | undefined} */
let shown;
let slot = battles.slot();
let save = "";
let unsaved = false;

/** Does one thing at a time, so that a double click answers once. @param {() => Promise<void>} work */
async function attempt(work, fail = (/** @type {string} */ text) => warn(text, ...(unsaved ? [rescue()] : []))) {
  if (document.body.ariaBusy === "true") return;
  document.body.ariaBusy = "true";
  await work().catch((error) => fail(describe(error)));
  document.body.ariaBusy = "false";
}

const settings = () => ({ pace: field("pace").value, temperament: field("temperament").value });

/** Changes the battle. @param {object} request @param {string} [errors] is where a refusal is shown */
function act(request, errors = "refusal") {
  return attempt(
    async () => {
      const send = (more = {}) => engine.send({ ...settings(), ...request, ...more, id: shown?.id });
      const reply = await send().catch((error) => {
        if (error instanceof Refusal && error.code === "history" && confirm(`${error.message}. Restart it?`)) return send({ restart: true });
        throw error;
      });
      dialog("adjust").close();
      await keep(reply);
      draw(reply);
    },
    (text) => ($(errors).textContent = text),
  );
}

/** Starts or loads a battle. @param {object} request @param {Slot<Kept>} [from] is where it is already kept */
function open(request, from) {
  return attempt(async () => {
    if (unsaved && !confirm("The battle in play is not saved. Leave it all the same?")) return;
    const reply = await engine.send({ ...settings(), ...request });
    slot = from ?? battles.slot();
    await keep(reply, !from);
    if (reply.set_aside && !unsaved) warn(`These answers no longer fit, and were set aside: ${reply.set_aside.map((/** @type {{reason: string}} */ m) => m.reason).join("; ")}`);
    show("play");
    draw(reply);
  });
}

/** @param {Slot<Kept>} from */
function resume(from) {
  const kept = from.read();
  if (!kept) return warn("This browser does not have that battle. If you downloaded its save, open that.");
  field("pace").value = kept.pace;
  return open({ op: "load", save: kept.save }, from);
}

const downloadSave = () => download(`${shown?.state.name || "battle"}.json`, save);
const rescue = () => button(downloadSave, "Download the save");

/** @param {Reply} reply */
async function keep({ state }, write = true) {
  ({ save } = await engine.send({ op: "save", text: true }));
  const outcome = write ? slot.write({ name: state.name, status: state.status[0], pace: settings().pace, save, when: Date.now() }) : "kept";
  unsaved = outcome === "failed";
  history.replaceState(null, "", `#${slot.id}`);
  if (unsaved) warn("Not saved: this browser's storage is full or switched off. Download the save, or delete old battles under Prepare.", rescue());
  else if (outcome === "copied") warn("This battle was changed or deleted elsewhere, so yours is now kept as a separate copy, under Prepare.");
  else warn();
}

/** @param {Reply} reply */
function draw(reply) {
  shown = reply;
  document.title = reply.state.name;
  $("refusal").textContent = "";
  $("seed-used").textContent = `Seed ${reply.seed}`;
  drawBoard(reply.state, reply.question?.who);
  drawChronicle(reply, async (event) => (await engine.send({ op: "why", event })).why);
  drawQuestion(reply, (answer) => act({ op: "answer", ...answer }));
}

/** @param {"prepare" | "play"} view */
function show(view) {
  document.body.dataset.view = view;
  scrollTo(0, 0);
  $("to-play").hidden = !shown;
  if (view === "prepare") drawShelf();
}

function drawShelf() {
  const items = battles.list().map(({ slot: place, kept }) => {
    const forget = async () => {
      if (confirm(`Delete ${kept.name} from this browser?`)) place.forget();
      retryDraft(); // there may be room now
      if (unsaved && shown) await keep(shown);
      drawShelf();
    };
    const status = `${kept.status} ${new Date(kept.when).toLocaleString()}`;
    return el(
      "li",
      button(() => resume(battles.slot(place.id)), el("b", kept.name), el("small", status)),
      button(() => download(`${kept.name}.json`, kept.save), "Download"),
      button(forget, "Delete"),
    );
  });
  $("shelf").replaceChildren(...items);
}

/** @param {Help["adjustments"]} adjustments */
function drawAdjustments(adjustments) {
  for (const { kind, usage, does } of adjustments) {
    const begin = () => Object.assign(field("ruling"), { value: `${kind} ` }).focus();
    $("adjustments").append(button(begin, el("code", usage), el("small", does)));
  }
}

const starting = () => ({ op: "start", scenario: field("scenario").value, seed: field("seed").value.trim() || undefined });
const clicks = {
  "to-prepare": () => show("prepare"),
  "to-play": () => show("play"),
  start: () => open(starting()),
  preview: () => forecast(starting()),
  odds: () => forecast({ op: "load", save }),
  compare: () => forecast({ op: "load", save }, true),
  undo: () => act({ op: "undo" }),
  "auto-turn": () => act({ op: "auto", until: "turn" }),
  "auto-end": () => act({ op: "auto", until: "end" }),
  download: downloadSave,
  "open-adjust": () => {
    $("overruled").textContent = field("ruling").value = "";
    dialog("adjust").showModal();
    $("ruling").focus();
  },
};
for (const [id, action] of Object.entries(clicks)) $(id).addEventListener("click", action);

$("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  const line = field("line").value.trim();
  act({ op: "answer", ...(line ? { line } : shown?.question?.suggestion?.answer) });
});
$("rule").addEventListener("submit", (event) => {
  event.preventDefault();
  act({ op: "adjust", line: field("ruling").value }, "overruled");
});
onUpload("open-save", (text) => open({ op: "load", save: text }));

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
addEventListener("hashchange", () => location.hash && resume(battles.slot(location.hash.slice(1))));
addEventListener("storage", () => {
  if (document.body.dataset.view === "prepare") drawShelf();
  if (!shown || unsaved || !slot.changedElsewhere()) return;
  const catchUp = button(() => resume(battles.slot(slot.id)), "Catch up");
  warn("Another tab has changed this battle. If you play on here, yours becomes a separate copy.", catchUp);
});

try {
  /** @type {Help} */
  const help = await engine.send({ op: "help" });
  drawAdjustments(help.adjustments);
  await setUpEditor(engine, help.scenarios);
  if (location.hash) await resume(battles.slot(location.hash.slice(1)));
  if (!shown) show("prepare");
} catch (error) {
  warn(`The engine could not start: ${describe(error)}`);
}
