// Keeps battles and scenarios in the browser, each under its own key, and never writes
// over what another tab has written.

/** @typedef {{name: string, status: string, pace: string, save: string, when: number}} Kept */
/** @typedef {{text: string, when: number}} Draft */

const newID = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** @typedef {"localStorage" | "sessionStorage"} Area is what all tabs share, or this tab's own. */

/**
 * Returns what is stored, or null if there is nothing or storage is switched off.
 * @param {string} key @param {Area} area
 */
export function recall(key, area = "localStorage") {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Reports whether the browser took it. @param {string} key @param {string} text @param {Area} area */
export function remember(key, text, area = "localStorage") {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** The place of one battle or scenario. @template T */
export class Slot {
  #prefix;
  /** What this tab last read or wrote. */
  #seen;

  /** @param {string} prefix @param {string} id */
  constructor(prefix, id) {
    this.id = id;
    this.#prefix = prefix;
    this.#seen = recall(prefix + id);
  }

  /** @returns {T | null} */
  read() {
    try {
      return JSON.parse(this.#seen ?? "null");
    } catch {
      return null;
    }
  }

  changedElsewhere() {
    return recall(this.#prefix + this.id) !== this.#seen;
  }

  /** Moves to a new place if the old one has changed. @param {T} kept */
  write(kept) {
    const text = JSON.stringify(kept);
    const copied = this.changedElsewhere();
    const id = copied ? newID() : this.id;
    if (!remember(this.#prefix + id, text)) return "failed";
    this.id = id;
    this.#seen = text;
    return copied ? "copied" : "kept";
  }

  forget() {
    localStorage.removeItem(this.#prefix + this.id);
  }
}

/** All the places for one kind of thing. @template {{when: number}} T */
class Shelf {
  #prefix;

  /** @param {string} prefix */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  /** Returns a place as it is now, or with no id a new one. @returns {Slot<T>} */
  slot(id = newID()) {
    return new Slot(this.#prefix, id);
  }

  /** Lists what is kept, the latest first. */
  list() {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.#prefix))
        .flatMap((key) => {
          const slot = this.slot(key.slice(this.#prefix.length));
          const kept = slot.read();
          return kept ? [{ slot, kept }] : [];
        })
        .toSorted((a, b) => b.kept.when - a.kept.when);
    } catch {
      return [];
    }
  }
}

/** @type {Shelf<Kept>} */
export const battles = new Shelf("l5rbattle.battle.");
/** @type {Shelf<Draft>} */
export const drafts = new Shelf("l5rbattle.draft.");
