// The Play tab: make moves from the start, undo them, and ask for a hint.

import { fill, find, html } from "./dom.js";
import { heading, moveByKey, moveList, verdictOf } from "./facts.js";
import { distanceText, endOf, HINTED, moveBetween, moveName, movesOf, NO_GOAL, original, totalCost, UNKNOWN } from "./graph.js";
import { say } from "./messages.js";
import { statePicture } from "./picture.js";

/** @import { Explorer, Tab } from "./explorer.js" */
/** @import { Place } from "./place.js" */

/** @implements {Tab} */
export class Play {
  /** The place at which a hint was asked for. @type {Place | undefined} */
  #hintedAt;
  #explorer;

  /** @param {Explorer} explorer */
  constructor(explorer) {
    this.#explorer = explorer;
    for (const control of find("#play-controls", HTMLElement).querySelectorAll("button")) {
      control.addEventListener("click", () => this.key(control.value, explorer.history.place));
    }
  }

  /** @param {Place} place */
  render(place) {
    const [{ data, now }, { game, node }] = [this.#explorer, place];
    const hinted = place === this.#hintedAt;
    if (!hinted) this.#hintedAt = undefined;
    const hint = hinted ? this.#hint(place) : undefined;
    const status = find("#play-status", HTMLElement);
    status.textContent = this.#status(place, hinted);
    status.className = `status ${now.tag(node)}`;
    for (const id of ["#undo", "#restart"]) find(id, HTMLButtonElement).disabled = game.length === 0;
    find("#play-score", HTMLElement).textContent =
      data.weighted ? say("movesMadeAtCost", game.length, totalCost(data, game)) : say("movesMade", game.length);

    const remarks = (/** @type {number} */ move) => [
      ...(move === hint ? [html("span", "verdict hint", say("hint"))] : []),
      ...(hinted ? verdictOf(data, move) : []),
    ];
    const before = game.length > 0 ? { node: endOf(data, game.slice(0, -1)), move: game.at(-1), go: () => this.#undo(place) } : undefined;
    const picture = statePicture(data, node, { from: before?.node, to: hint === undefined ? undefined : data.target[hint] });
    const state = heading(data, now, node, picture);
    if (!hinted) state.querySelector(".dead-end")?.remove();
    fill(find("#play-state", HTMLElement), [state]);
    fill(find("#play-moves", HTMLElement), moveList(data, now, original(data, node), (move) => this.#make(move), remarks));
    document.querySelector(".move .hint")?.closest("li")?.scrollIntoView({ block: "nearest" });
    return { route: game, before, hint, ahead: hint === undefined ? [] : [hint], noSpoilers: !hinted };
  }

  /** A clicker's Page Down shows the hint, and then follows it. @param {string} key @param {Place} place */
  key(key, place) {
    const { data, now, history } = this.#explorer;
    const follows = key === "PageDown" && place === this.#hintedAt;
    const move = follows ? this.#hint(place) : moveByKey(now, original(data, place.node), key);
    if (move !== undefined) this.#make(move);
    else if (key === "u" || key === "Backspace" || key === "PageUp") this.#undo(place);
    else if (key === "r") history.visit({ game: [] });
    else if (key === "h" || key === "PageDown") this.#showHint(place);
    else return false;
    return true;
  }

  /** A click on a state one move away makes that move. @param {number} node @param {Place} place */
  click(node, place) {
    const { data } = this.#explorer;
    const move = moveBetween(data, original(data, place.node), node);
    if (move !== undefined) this.#make(move);
    else if (node !== place.node) this.#explorer.offerState(say("notOneMoveAway"), node);
  }

  /** @param {number} move */
  #make(move) {
    const { history } = this.#explorer;
    history.visit({ game: [...history.place.game, move] });
  }

  /** @param {Place} place */
  #undo({ game }) {
    if (game.length > 0) this.#explorer.history.returnTo({ game: game.slice(0, -1) });
  }

  /** @param {Place} place */
  #showHint(place) {
    this.#hintedAt = place;
    this.#explorer.render();
  }

  /** In a tree, play goes on from the node that a duplicate repeats. @param {Place} place */
  #hint({ node }) {
    const { data } = this.#explorer;
    return movesOf(data, original(data, node)).find((move) => data.optimality[move] === HINTED);
  }

  /** @param {number[]} game */
  #solved(game) {
    const [{ data }, made] = [this.#explorer, game.length];
    const [fewest, least] = [data.distance[0], data.words[data.remaining[0]]];
    if (!data.weighted) {
      if (fewest < 0) return say("solved", made);
      return fewest === made ? say("solvedInFewest", made) : say("solvedInMore", made, fewest);
    }
    const cost = totalCost(data, game);
    if (!least) return say("solvedAtCost", made, cost);
    return cost === least ? say("solvedForLeast", made, cost) : say("solvedForMore", made, cost, least);
  }

  /** @param {Place} place @param {boolean} hinted */
  #status(place, hinted) {
    const [{ data, now }, { game }] = [this.#explorer, place];
    const node = original(data, place.node);
    if (now.tag(node) === "illegal") return say("playedIllegal");
    if (now.tag(node) === "goal") return game.length === 0 ? say("startIsGoal") : this.#solved(game);
    if (now.isStuck(node)) return game.length === 0 ? say("stuckAtStart") : say("playedStuck");
    if (!hinted) return say("chooseMove");

    const hint = this.#hint(place);
    if (!data.hasGoal) return say("noGoal");
    if (data.distance[node] === NO_GOAL) return data.distance[0] === NO_GOAL ? say("unsolvable") : say("inDeadEnd");
    if (data.distance[node] === UNKNOWN) return say("noHint");
    if (hint === undefined) return say("hintCut");
    return say("tryMove", moveName(data, hint), distanceText(data, node));
  }
}
