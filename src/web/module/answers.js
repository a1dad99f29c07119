// Questions on their way back from the GPU. WebGL reports progress only between tasks.
import { struct } from './engine.js';
import { TexelsandError } from './errors.js';

/** @import { Engine } from './engine.js' */
/** @import { Fields } from './records.js' */
/**
 * @typedef {object} Question
 * @property {() => number} ask Returns a txs_query.
 * @property {(answer: Fields) => void} take Its pointers last only for this call.
 * @property {(error: unknown) => void} fail
 */

const POLL_MILLISECONDS = 4;

export class Answers {
  #engine;
  /** @type {(Question & { query: number })[]} In the order asked. */
  #open = [];
  #timer = 0;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @param {Question} question */
  ask(question) {
    this.#open.push({ ...question, query: question.ask() });
    this.#pollSoon();
  }

  /** After a lost context. A question that can no longer be asked fails alone. */
  askAgain() {
    for (const question of this.#open.splice(0)) {
      try {
        this.ask(question);
      } catch (error) {
        question.fail(error);
      }
    }
  }

  /** Leaves no question open, before the world goes. */
  settle() {
    this.#collect('txs_wait');
    const lost = new TexelsandError('device', 'the WebGL context was lost');
    for (const question of this.#open.splice(0)) question.fail(lost);
  }

  #pollSoon() {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.#collect('txs_poll');
      if (this.#open.length > 0 && this.#engine.ready) this.#pollSoon();
    }, POLL_MILLISECONDS);
  }

  /** @param {'txs_poll' | 'txs_wait'} how */
  #collect(how) {
    const engine = this.#engine;
    while (this.#open.length > 0 && engine.ready) {
      const [question] = this.#open;
      const answer = struct('txs_answer');
      try {
        if (!engine.run(how, engine.world, question.query, answer)) return;
        question.take(answer.fields);
      } catch (error) {
        if (!engine.ready) return;
        question.fail(error);
      }
      this.#open.shift();
    }
  }
}
