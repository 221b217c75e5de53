// An engine that starts on the first part of Python, and moves to the whole of it without the player losing anything.
//
// A save holds the game, but not an open sheet, a half-typed name or a request on its way to the server. So the whole
// Python is told everything that the first part was told, and must give the same replies. Those are thrown away.

/** @import { Thread } from "./threads.js" */
/**
 * @typedef {object} Whole
 * @property {() => boolean} hasArrived
 * @property {() => Promise<Thread>} start
 * @property {(takeOver: () => Promise<void>) => Promise<void>} waitFor Runs `takeOver` once it has arrived.
 */

// Repeating takes as long as answering did. After this much it is done in the background, so no pause is longer.
const BUSY_MILLISECONDS = 5000;

export class Handover {
  #thread;
  #whole;
  /** @type {{request: string, reply: string, readings: import("./readings.js").Readings}[] | null} Null once whole. */
  #journal = [];
  #busy = 0;
  /** @type {Thread | undefined} */
  #successor;
  /** @type {Promise<void> | undefined} */
  #preparing;
  #prepared = false;
  #stopped = false;

  /**
   * @param {Thread} firstPart
   * @param {Whole} whole
   */
  constructor(firstPart, whole) {
    this.#thread = firstPart;
    this.#whole = whole;
  }

  /** @param {string} request */
  async ask(request) {
    if (this.#journal && this.#prepared) await this.#takeOver();
    if (this.#journal) {
      try {
        return await this.#askFirstPart(request);
      } catch (error) {
        if (/** @type {Error} */ (error).name !== "RuntimeError") throw error;
        performance.mark("dicecup:missing-function");
        await this.#whole.waitFor(() => this.#takeOver());
      }
    }
    return (await this.#thread.ask(request)).reply;
  }

  stop() {
    this.#stopped = true;
    this.#thread.stop();
    this.#successor?.stop();
  }

  /** @param {string} request */
  async #askFirstPart(request) {
    const asked = performance.now();
    const answer = await this.#thread.ask(request);
    this.#journal?.push({ request, ...answer });
    this.#busy += performance.now() - asked;
    if (this.#busy > BUSY_MILLISECONDS && this.#whole.hasArrived()) this.#prepare().catch(() => {}); // until needed
    return answer.reply;
  }

  #prepare() {
    this.#preparing ??= this.#whole.start().then(async (successor) => {
      this.#successor = successor;
      if (this.#stopped) return successor.stop();
      await this.#repeatJournal(successor);
      this.#prepared = true;
    });
    return this.#preparing;
  }

  async #takeOver() {
    await this.#prepare();
    const successor = /** @type {Thread} */ (this.#successor);
    await this.#repeatJournal(successor);
    this.#thread.stop();
    this.#thread = successor;
    this.#journal = null;
    performance.mark("dicecup:handed-over");
  }

  /** @param {Thread} successor */
  async #repeatJournal(successor) {
    for (let past = this.#journal?.shift(); past; past = this.#journal?.shift()) {
      const { reply } = await successor.ask(past.request, past.readings);
      if (reply !== past.reply) throw new Error("The whole of Python gave another reply than its first part.");
    }
  }
}
