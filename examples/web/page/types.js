// The parts of the protocol's replies that the page reads. docs/protocol.md has the rest.

/**
 * @typedef {object} Reply
 * @property {number} id
 * @property {string} seed
 * @property {number} events_from
 * @property {Told[]} events
 * @property {Question | null} question
 * @property {State} state
 * @property {{reason: string}[]} [set_aside]
 *
 * @typedef {{text: string, weight: string, secret?: boolean}} Told
 * @typedef {{name: string, meaning?: string, answer: object, suggested?: boolean}} Option
 *
 * @typedef {object} Question
 * @property {string} text
 * @property {string} who
 * @property {string} shape
 * @property {string} legal
 * @property {boolean} [secret]
 * @property {string[]} [background]
 * @property {Option[]} options
 * @property {{answer: object, text: string}} [suggestion]
 * @property {string[]} [faces]
 * @property {string[]} [face_names]
 * @property {number} [rerolls]
 *
 * @typedef {object} State
 * @property {string} name
 * @property {string} harm_name
 * @property {string[]} status
 * @property {string[][]} sheets
 * @property {{name: string}[]} armies
 * @property {Gauge[][]} gauges
 * @property {Hero[]} heroes
 * @property {Table} [table]
 *
 * @typedef {{name: string, value: number, of?: number}} Gauge
 *
 * @typedef {object} Hero
 * @property {string} name
 * @property {number} harm
 * @property {number} limit
 * @property {number} strife
 * @property {number} void_points
 * @property {number} glory
 * @property {boolean} fell
 * @property {string[]} conditions
 * @property {string[]} [notes]
 *
 * @typedef {object} Table
 * @property {{status: string, levels: string[]}[]} headings
 * @property {{totals: string, cells: Cell[]}[]} rows
 * @property {[number, number]} [lit]
 * @property {string} [reading]
 *
 * @typedef {{wound_dice: number, glory: number, encounter: string, text: string}} Cell
 *
 * @typedef {object} Summary
 * @property {number} runs
 * @property {number} win
 * @property {number} draw
 * @property {number} loss
 * @property {number} win_margin
 * @property {number} mean_turns
 * @property {Spread} turns
 * @property {{who: string, abilities: string[]}[]} unplayed
 * @property {{name: string, falls: number, dies: number, mean_harm: number, mean_glory: number, harm: Spread, glory: Spread}[]} heroes
 *
 * @typedef {{least: number, chances: number[]}} Spread
 * @typedef {Reply & {forecast?: Summary, comparison?: Summary[], assumptions: string}} Forecast
 * @typedef {{path: string, message: string, line?: number}} Problem
 *
 * @typedef {object} Help
 * @property {{name: string, rules: string, text: string}[]} scenarios
 * @property {{kind: string, usage: string, does: string}[]} adjustments
 */

// oxlint-disable-next-line unicorn/require-module-specifiers -- only a module can lend its types
export {};
