// Keeps battles in the browser, each under its own key, and never writes over what
// another tab has written.

/** @typedef {{name: string, status: string, pace: string, save: string, when: number}} Kept */

const prefix = "l5rbattle.battle.";
const newID = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** Returns what is stored, or null if there is nothing or storage is switched off. @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Reports whether the browser took it. @param {string} key @param {string} text */
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** The place of one battle. */
export class Slot {
  /** What this tab last read or wrote. */
  #seen;

  constructor(id = newID()) {
    this.id = id;
    this.#seen = recall(prefix + id);
  }

  /** @returns {Kept | null} */
  read() {
    try {
      return JSON.parse(this.#seen ?? "null");
    } catch {
      return null;
    }
  }

  changedElsewhere() {
    return recall(prefix + this.id) !== this.#seen;
  }

  /** Moves to a new place if the old one has changed. @param {Kept} kept */
  write(kept) {
    const text = JSON.stringify(kept);
    const copied = this.changedElsewhere();
    const id = copied ? newID() : this.id;
    if (!remember(prefix + id, text)) return "failed";
    this.id = id;
    this.#seen = text;
    return copied ? "copied" : "kept";
  }

  forget() {
    localStorage.removeItem(prefix + this.id);
  }
}

/** Lists the battles, the latest first. */
export function shelf() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .flatMap((key) => {
        const slot = new Slot(key.slice(prefix.length));
        const kept = slot.read();
        return kept ? [{ slot, kept }] : [];
      })
      .toSorted((a, b) => b.kept.when - a.kept.when);
  } catch {
    return [];
  }
}
