// Keeps the chronicle in step with the battle's events.
/** @import {Reply} from "./types.js" */
import { $, button, el } from "./dom.js";

/** @param {Reply} reply @param {(event: number) => Promise<string[]>} why */
export function drawChronicle({ events, events_from: from }, why) {
  const list = $("events");
  while (list.children.length > from) list.lastChild?.remove(); // what an undo took back
  for (const old of list.querySelectorAll(".fresh")) old.classList.remove("fresh");

  events.forEach(({ text, weight, secret }, i) => {
    const item = el(`li.${weight}.${from ? "fresh" : ""}.${secret ? "secret" : ""}`);
    const explain = async () => {
      const open = item.querySelector(".why");
      if (open) return open.remove();
      const [, ...reasons] = await why(from + i);
      item.append(el("p.why", reasons.map((line) => line.trim()).join("\n") || "There is nothing more behind this."));
      item.scrollIntoView({ block: "nearest" });
    };
    item.append(button(explain, text));
    list.append(item);
  });
  list.scrollTop = list.scrollHeight;

  // For a screen reader, and for a phone, where the chronicle is out of sight.
  $("latest").replaceChildren(...events.slice(-4).map(({ text, weight }) => el(`li.${weight}`, text)));
}
