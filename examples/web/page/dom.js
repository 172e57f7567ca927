// Small tools for the page. Text only ever enters it as text nodes, never as markup.

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ ($(id));
/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ ($(id));

/**
 * Makes an element, as in el("p.quiet", "Some text"). Empty children are left out.
 * @param {string} spec
 * @param {(Node | string | false | undefined)[]} children
 */
export function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {() => void} action @param {(Node | string | false | undefined)[]} children */
export function button(action, ...children) {
  const made = Object.assign(el("button", ...children), { type: "button" });
  made.addEventListener("click", action);
  return made;
}

/** Tells the style sheet how much of an element to fill. @param {HTMLElement} element @param {number} share */
export function filled(element, share) {
  element.style.setProperty("--share", String(Math.min(share, 1)));
  return element;
}

/** @param {unknown} error */
export const describe = (error) => (error instanceof Error ? error.message : String(error));

/** Shows a warning until it is replaced, or cleared with no text. @param {string} text @param {HTMLElement[]} remedies */
export function warn(text = "", ...remedies) {
  $("warning").replaceChildren(...(text ? [el("span", text), ...remedies] : []));
}

/** Offers text as a file. @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(el("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Has the button `id` pick a file for the input `id`-file. @param {string} id @param {(text: string) => void} use */
export function onUpload(id, use) {
  const input = field(`${id}-file`);
  $(id).addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    input.value = "";
    use(new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes));
  });
}
