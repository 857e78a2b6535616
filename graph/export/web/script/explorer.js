// The explorer: it shows a place in the tabs and the viewer, and hands them the keys.

import { button, fill, find } from "./dom.js";
import { startFinder } from "./finder.js";
import { Inspect } from "./inspect.js";
import { List } from "./list.js";
import { say } from "./messages.js";
import { Play } from "./play.js";
import { snapshotAt } from "./snapshot.js";
import { Solutions } from "./solutions.js";
import { Stepper } from "./stepper.js";
import { Trace } from "./trace.js";
import { Viewer } from "./viewer.js";

/** @import { Data } from "./data.js" */
/** @import { History } from "./history.js" */
/** @import { Place } from "./place.js" */
/** @import { Marks } from "./viewer.js" */

/**
 * @typedef {object} Tab It keeps no place of its own, and acts by asking the history for a new one.
 * @property {(place: Place) => Marks} render Fills the tab, and says what the viewer is to mark.
 * @property {(key: string, place: Place) => boolean} [key] Acts on a key, if it has a meaning here.
 * @property {(node: number, place: Place) => void} [click] Acts on a click on a node, in place of showing it in State.
 */

export class Explorer {
  #notice = find("#notice", HTMLElement);
  /** @type {Partial<Record<Place["tab"], Tab>>} */
  #tabs;
  /** @type {Place | undefined} */
  #rendered;
  #viewer;
  #finder;

  /** @param {Data} data @param {History} history */
  constructor(data, history) {
    this.data = data;
    this.history = history;
    this.stepper = data.stepNode || data.routes.length > 0 ? new Stepper(data, history) : undefined;
    this.#tabs = { state: new Inspect(this), list: new List(this) };
    if (data.stepNode) this.#tabs.trace = new Trace(this);
    else this.#tabs.play = new Play(this);
    if (data.routes.length > 0) this.#tabs.solutions = new Solutions(this);
    for (const tab of /** @type {Place["tab"][]} */ (Object.keys(this.#tabs))) {
      find(`#${tab}-tab`, HTMLButtonElement).addEventListener("click", () => history.visit({ tab }));
    }
    this.#viewer = new Viewer(this);
    this.#finder = startFinder(this);
    this.#notice.addEventListener("click", () => this.#notice.replaceChildren());
  }

  /** The nodes as of the current step. */
  get now() {
    return snapshotAt(this.data, this.history.place.step);
  }

  /** Shows the history's place. @param {string} [notice] */
  render(notice) {
    const { place } = this.history;
    this.stepper?.pause();
    if (place.part !== "explorer") return;
    for (const name of Object.keys(this.#tabs)) find(`#${name}-tab`, HTMLElement).setAttribute("aria-pressed", String(name === place.tab));
    for (const element of document.querySelectorAll("[data-tab]")) element.toggleAttribute("hidden", element.getAttribute("data-tab") !== place.tab);
    this.stepper?.render(place);
    if (this.now.traced) find("#iteration", HTMLElement).textContent = this.data.drawings[this.now.iteration].name;
    fill(this.#notice, notice ? [notice] : []);
    if (place !== this.#rendered) find(".panels", HTMLElement).scrollTop = 0;
    this.#rendered = place;
    this.#viewer.show(place, this.#tab().render(place));
  }

  /** Shows a node in the State tab. @type {(node: number, changes?: Partial<Place>) => void} */
  inspect = (node, changes) => {
    this.#viewer.unhide(snapshotAt(this.data, changes?.step ?? this.history.place.step).tag(node));
    this.history.visit({ ...changes, tab: "state", node });
  };

  /** Like inspect, for a node that may be far away: it also zooms in. @param {number} node @param {Partial<Place>} [changes] */
  seek(node, changes) {
    this.#viewer.zoomToRead();
    this.inspect(node, changes);
  }

  /** Acts on a click on a node. @param {number} node */
  click(node) {
    const tab = this.#tab();
    if (tab.click) tab.click(node, this.history.place);
    else this.inspect(node);
  }

  /** Says why a click on a node did nothing, and offers to show that node. @param {string} reason @param {number} node */
  offerState(reason, node) {
    fill(this.#notice, [reason, button("link", () => this.inspect(node), say("showInState"))]);
  }

  /**
   * Acts on a key, and returns whether it has a meaning here.
   * @param {string} key @param {boolean} shifted
   */
  key(key, shifted) {
    if (key === "/") this.#finder.select();
    else if (key === "Escape") this.#notice.replaceChildren();
    else if (shifted && key.startsWith("Arrow")) return this.#viewer.key(key);
    else return this.#tab().key?.(key, this.history.place) || this.stepper?.key(key) || this.#viewer.key(key);
    return true;
  }

  #tab() {
    return /** @type {Tab} */ (this.#tabs[this.history.place.tab]);
  }
}
