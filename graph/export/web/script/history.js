// The one record of where the user is and how they got there. The address, the
// browser's Back and Forward, reloading, Backspace and the neighbourhood all use it.
//
// A change takes effect here at once. The browser's own history follows through a
// queue, because going back is asynchronous and browsers refuse a flood of changes.

import { firstPlace, linkTo, moved, readLink } from "./place.js";

/** @import { Data } from "./data.js" */
/** @import { Place } from "./place.js" */

/**
 * @typedef {object} Entry What the browser keeps with each address.
 * @property {number} checksum The page's, since the file may be written anew between two visits.
 * @property {Place[]} visited The latest places, the entry's own last.
 * @property {number} behind How many of the browser's entries before it are this page's.
 */

const PLACES_KEPT = 100;
/** The least time after an entry is replaced, in milliseconds, which keeps within Safari's limit. */
const REPLACE_PAUSE = 120;
/** How long to wait for the browser to go back. It does not if it has forgotten the entry. */
const BACK_TIMEOUT = 3000;

export class History {
  /** @type {Place[]} */
  #visited = [];
  #behind = -1;
  /** The run of changes that the latest entry holds. */
  #run = "";
  /** @type {{action: "push" | "replace" | "back", visited: Place[]}[]} */
  #queue = [];
  #timer = 0;
  #goingBack = false;
  #data;
  #changed;

  /**
   * @param {Data | undefined} data
   * @param {(fault?: string) => void} changed is told of each new place, and of what was wrong with its link
   */
  constructor(data, changed) {
    this.#data = data;
    this.#changed = changed;
  }

  /** Goes where the browser is, and follows it from now on. */
  start() {
    addEventListener("popstate", () => (this.#goingBack ? this.#resume() : this.#followBrowser()));
    this.#followBrowser();
  }

  get place() {
    return this.#visited.at(-1) ?? firstPlace(this.#data);
  }

  /** The node that was current before this one, if there was any. */
  get nodeBefore() {
    return this.#visited.findLast(({ node }) => node !== this.place.node)?.node;
  }

  /**
   * Goes to a new place.
   * @param {Partial<Place>} changes
   * @param {string} [run] names a kind of change, such as stepping, of which a series makes one entry
   */
  visit(changes, run = "") {
    const place = moved(this.#data, this.place, changes);
    if (!samePlace(place, this.place)) {
      const continues = run !== "" && run === this.#run;
      this.#visited = [...this.#visited.slice(1 - PLACES_KEPT, continues ? -1 : undefined), place];
      this.#run = run;
      this.#enqueue(continues ? "replace" : "push");
    }
    this.#changed();
  }

  /** Like visit, but it goes back if the user has just come from there. @param {Partial<Place>} changes */
  returnTo(changes) {
    if (samePlace(moved(this.#data, this.place, changes), this.#visited.at(-2))) this.back();
    else this.visit(changes);
  }

  /** Does what the browser's Back does, but never leaves the page. */
  back() {
    if (this.#visited.length < 2) return;
    this.#visited = this.#visited.slice(0, -1);
    this.#run = "";
    this.#enqueue("back");
    this.#enqueue("replace");
    this.#changed();
  }

  #followBrowser() {
    this.#queue = [];
    this.#run = "";
    /** @type {Entry | null} */
    const entry = history.state;
    if (entry && entry.checksum === this.#data?.checksum) {
      [this.#visited, this.#behind] = [entry.visited, entry.behind];
      this.#changed();
      return;
    }
    const { changes, fault } = readLink(this.#data, location.hash);
    const place = moved(this.#data, this.place, changes);
    if (entry) {
      [this.#visited, this.#behind] = [[place], entry.behind];
    } else if (!samePlace(place, this.#visited.at(-1))) {
      this.#visited = [...this.#visited, place];
      this.#behind++;
    }
    history.replaceState(this.#entry(this.#visited), "", location.hash ? linkTo(this.#data, place) : null);
    this.#changed(fault);
  }

  /** @param {Place[]} visited @returns {Entry} */
  #entry(visited) {
    return { checksum: this.#data?.checksum ?? 0, visited, behind: this.#behind };
  }

  /** @param {"push" | "replace" | "back"} action */
  #enqueue(action) {
    if (action === "replace" && this.#queue.at(-1)?.action === "replace") this.#queue.pop();
    this.#queue.push({ action, visited: this.#visited });
    if (!this.#timer) this.#resume();
  }

  /** Works through the queue until it has to wait. */
  #resume() {
    clearTimeout(this.#timer);
    [this.#timer, this.#goingBack] = [0, false];
    const next = this.#queue.shift();
    if (!next) return;
    const { action, visited } = next;
    const link = linkTo(this.#data, visited[visited.length - 1]);
    this.#behind = history.state?.behind ?? 0;
    if (action === "back" && this.#behind > 0) {
      this.#goingBack = true;
      this.#timer = setTimeout(() => this.#resume(), BACK_TIMEOUT);
      history.back();
      return;
    }
    if (action === "replace") this.#timer = setTimeout(() => this.#resume(), REPLACE_PAUSE);
    if (action === "push") this.#behind++;
    try {
      history[action === "push" ? "pushState" : "replaceState"](this.#entry(visited), "", link);
    } catch {
      // Some browsers throw at a flood. The address catches up with the next change.
    }
    if (!this.#timer) this.#resume();
  }
}

/** @param {Place} a @param {Place | undefined} b */
function samePlace(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
