// The Play tab: make moves from the start, undo them, and ask for a hint.

import { fill, find, html } from "./dom.js";
import { heading, moveByKey, moveList, verdictOf } from "./facts.js";
import { distanceText, endOf, HINTED, moveName, movesOf, NO_GOAL, original, tagOf, UNKNOWN } from "./graph.js";
import { say } from "./messages.js";

/** @import { Data } from "./data.js" */
/** @import { Host, Mode } from "./main.js" */

/** @implements {Mode} */
export class Play {
  name = "play";
  /** @type {number[]} */
  #moves = [];
  #hinted = false;
  #data;
  #host;

  /** @param {Data} data @param {Host} host */
  constructor(data, host) {
    this.#data = data;
    this.#host = host;
    for (const control of find("#play-controls", HTMLElement).querySelectorAll("button")) {
      control.addEventListener("click", () => this.key(control.value));
    }
  }

  /** The link lists which move was made at each turn, counted from 1. @param {URLSearchParams} link */
  open(link) {
    const turns = link.get("play");
    if (turns === null) return false;
    this.#moves = [];
    this.#hinted = false;
    for (const turn of turns.split(".")) {
      const move = movesOf(this.#data, this.#position())[Number(turn) - 1];
      if (move === undefined) break;
      this.#moves.push(move);
    }
    return true;
  }

  render() {
    const data = this.#data;
    const node = endOf(data, this.#moves);
    const hint = this.#hinted ? this.#hint() : undefined;
    const status = find("#play-status", HTMLElement);
    status.textContent = this.#status();
    status.className = `status ${tagOf(data, node)}`;
    find("#undo", HTMLButtonElement).disabled = find("#restart", HTMLButtonElement).disabled = this.#moves.length === 0;

    const remarks = (/** @type {number} */ move) => [
      ...(move === hint ? [html("span", "verdict hint", say("hint"))] : []),
      ...(this.#hinted ? verdictOf(data, move) : []),
    ];
    const state = heading(data, node);
    if (!this.#hinted) state.querySelector(".lost")?.remove();
    fill(find("#play-state", HTMLElement), [state]);
    fill(find("#play-moves", HTMLElement), moveList(data, this.#position(), (move) => this.#make(move), remarks));

    let from = 0;
    const turns = this.#moves.map((move) => {
      const turn = move - data.firstMove[from] + 1;
      from = original(data, data.target[move]);
      return turn;
    });
    const focus = { node, route: this.#moves, ahead: hint === undefined ? [] : [hint], noSpoilers: !this.#hinted };
    return { focus, link: new URLSearchParams({ play: turns.join(".") }) };
  }

  /** @param {string} key */
  key(key) {
    const move = moveByKey(this.#data, this.#position(), key);
    if (move !== undefined) this.#make(move);
    else if (key === "u" || key === "Backspace") this.#play(this.#moves.slice(0, -1));
    else if (key === "r") this.#play([]);
    else if (key === "h") this.#play(this.#moves, true);
    else return false;
    return true;
  }

  /** A click on a state one move away makes that move. @param {number} node */
  click(node) {
    const move = movesOf(this.#data, this.#position()).find((move) => this.#data.target[move] === node);
    if (move !== undefined) this.#make(move);
    return move !== undefined;
  }

  /** In a tree, play goes on from the node that a duplicate repeats. */
  #position() {
    return original(this.#data, endOf(this.#data, this.#moves));
  }

  /** @param {number} move */
  #make(move) {
    this.#play([...this.#moves, move]);
  }

  /** @param {number[]} moves */
  #play(moves, hinted = false) {
    this.#moves = moves;
    this.#hinted = hinted;
    this.#host.activate(this);
  }

  #hint() {
    return movesOf(this.#data, this.#position()).find((move) => this.#data.optimality[move] === HINTED);
  }

  #solved() {
    const [data, made] = [this.#data, this.#moves.length];
    const [fewest, least] = [data.distance[0], data.words[data.remaining[0]]];
    if (!data.words[data.cost[0]]) {
      if (fewest < 0) return say("solved", made);
      return fewest === made ? say("solvedInFewest", made) : say("solvedInMore", made, fewest);
    }
    const cost = this.#moves.reduce((sum, move) => sum + Math.round(Number(data.words[data.cost[move]]) * 1e6), 0) / 1e6;
    if (!least) return say("solvedAtCost", made, String(cost));
    return cost === Number(least) ? say("solvedForLeast", made, least) : say("solvedForMore", made, String(cost), least);
  }

  #status() {
    const [data, node, made] = [this.#data, this.#position(), this.#moves.length];
    const tag = tagOf(data, node);
    if (tag === "illegal") return say("playedIllegal");
    if (tag === "goal") return made === 0 ? say("startIsGoal") : this.#solved();
    if (!this.#hinted) return made === 0 ? say("chooseMove") : say("movesMade", made);

    const hint = this.#hint();
    if (!data.hasGoal) return say("noGoal");
    if (data.distance[node] === NO_GOAL) return data.distance[0] === NO_GOAL ? say("unsolvable") : say("inDeadEnd");
    if (data.distance[node] === UNKNOWN) return say("noHint");
    if (hint === undefined) return say("hintCut");
    return say("tryMove", moveName(data, hint), distanceText(data, node));
  }
}
