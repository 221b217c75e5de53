// Carries intents to Python one at a time, and each reply out: first its writes, then its view, then its effects.
// That order is why a throw that was seen can never be thrown again. While its dice tumble, the queue waits.

import { startEngine } from "./engine/client.js";
import { say } from "./words.js";

/** @import { Cue, Effect, Intent, Reply, View } from "./bridge" */
/**
 * @typedef {object} Surroundings
 * @property {Promise<import("./platform/storage.js").Saves>} storage
 * @property {(effect: import("./platform/effects.js").BrowserEffect, aborted: AbortSignal) => unknown} carryOut
 * @property {() => Promise<object>} situation
 * @property {(again: boolean) => Promise<ReturnType<typeof import("./views/loading.js").showLoading>>} loading
 * @property {(before: View | null, after: View, cues: Cue[]) => Promise<Cue[]>} untilDiceLand
 * @property {(view: View, cues: Cue[]) => void} show
 */

const CRASHES_IN_A_ROW = 3;
const CALM_MILLISECONDS = 10_000;

export class Relay {
  /** @type {View | null} */
  view = null;
  /** @type {import("./engine/client.js").Engine | null} */
  #engine = null;
  #around;
  #startEngine;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #rev = 0;
  #life = 0; // answers and presses meant for an engine that has since died are dropped
  #saving = true;
  /** @type {number[]} */
  #crashes = [];
  /** @type {Map<number, AbortController>} The effects that a task is waiting for, by id. */
  #awaited = new Map();

  /** @param {Surroundings} surroundings */
  constructor(surroundings, start = startEngine) {
    this.#around = surroundings;
    this.#startEngine = start;
    surroundings.storage.then((storage) => {
      storage.onChange = () => this.catchUp();
    });
  }

  /** @param {string} link */
  start(link) {
    return this.#enqueue(() => this.#launch({ link }));
  }

  /** @param {Intent} intent */
  send(intent) {
    this.#enqueue(() => this.#exchange(intent, this.#rev));
  }

  /** @type {(control: string, value?: string) => Promise<unknown>} Resolves once its answer is on screen. */
  press(control, value) {
    return this.#sendInThisLife({ type: "press", control, value }, this.#life);
  }

  /** Resolves once everything sent so far is on screen. */
  settled() {
    return this.#queue;
  }

  catchUp() {
    this.#enqueue(async () => {
      if (await (await this.#around.storage).isStale()) await this.#open({ reason: "returned" });
    });
  }

  /** @type {(intent: Intent, life: number) => Promise<unknown>} */
  #sendInThisLife(intent, life) {
    const rev = this.#rev;
    return this.#enqueue(async () => life === this.#life && (await this.#exchange(intent, rev)));
  }

  /** @param {() => Promise<unknown>} job */
  #enqueue(job) {
    this.#queue = this.#queue.then(job).catch((error) => this.#recover(error));
    return this.#queue;
  }

  /** @type {(error: unknown) => Promise<void>} */
  async #recover(error) {
    console.error("The engine is restarting.", error);
    performance.mark("dicecup:restarting");
    this.#engine?.stop();
    this.#engine = null;
    this.#life += 1;
    this.#saving = true;
    this.#crashes = [...this.#crashes.filter((time) => Date.now() - time < CALM_MILLISECONDS), Date.now()];
    if (this.#crashes.length >= CRASHES_IN_A_ROW) {
      const loading = await this.#around.loading(true);
      const message = say("The game keeps stopping. Your saves are safe.");
      await new Promise((retry) => loading.fail(message, () => retry(null)));
      this.#crashes = [];
    }
    await this.#launch({ reason: "crashed" }).catch((again) => this.#recover(again));
  }

  /** @param {object} how */
  async #launch(how) {
    const loading = this.#around.loading(this.#life > 0);
    while (!this.#engine) {
      try {
        this.#engine = await this.#startEngine(async (loaded, total) => (await loading).progress(loaded, total));
      } catch (error) {
        const { fail } = await loading;
        await new Promise((retry) => fail(/** @type {Error} */ (error).message, () => retry(null)));
      }
    }
    const { done } = await loading;
    await this.#open(how);
    done();
  }

  /** @param {object} how */
  async #open(how) {
    for (const id of this.#awaited.keys()) this.#abort(id); // opening ends every task
    const situation = await this.#around.situation();
    const saves = await (await this.#around.storage).readCurrent();
    const slot = this.view?.frame.slot;
    await this.#exchange({ type: "open", ...saves, slot, ...situation, ...how }, 0);
  }

  /** @type {(intent: Intent, rev: number) => Promise<void>} */
  async #exchange(intent, rev) {
    if (!this.#engine) return;
    /** @type {Reply} */
    const reply = JSON.parse(await this.#engine.ask(JSON.stringify({ rev, now: Date.now(), intent })));
    const storage = await this.#around.storage;
    if (!(await storage.commit(reply.writes))) {
      return this.#open(intent.type === "open" ? { link: intent.link } : { reason: "refused" });
    }
    const cues = reply.view ? await this.#around.untilDiceLand(this.view, reply.view, reply.cues) : [];
    this.#rev = reply.rev;
    if (reply.view) {
      this.view = reply.view;
      this.#around.show(reply.view, cues);
    }
    for (const effect of reply.effects) this.#begin(effect);
    if (storage.saving !== this.#saving) {
      this.#saving = storage.saving;
      this.send({ type: "saving", saving: storage.saving });
    }
  }

  /** @param {number} id */
  #abort(id) {
    this.#awaited.get(id)?.abort();
    this.#awaited.delete(id);
  }

  /** @param {Effect} effect */
  async #begin(effect) {
    if (effect.type === "abort") return this.#abort(effect.effect);
    const life = this.#life;
    const control = new AbortController();
    if (effect.id) this.#awaited.set(effect.id, control);
    let value = null;
    try {
      value = await this.#around.carryOut(effect, control.signal);
    } catch (error) {
      if (!control.signal.aborted) console.warn(error); // Python takes a null answer as the failure
    }
    if (!effect.id || control.signal.aborted) return;
    this.#awaited.delete(effect.id);
    this.#sendInThisLife({ type: "answer", id: effect.id, value }, life);
  }
}
