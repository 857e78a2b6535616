// Joins the tabs, the viewer, the keyboard and the URL's fragment.

import { load } from "./data.js";
import { find, keyOf } from "./dom.js";
import { startFinder } from "./finder.js";
import { Inspect } from "./inspect.js";
import { startParts } from "./parts.js";
import { Play } from "./play.js";
import { Solutions } from "./solutions.js";
import { Viewer } from "./viewer.js";
import { Trace } from "./trace.js";

/** @import { Data } from "./data.js" */
/** @import { Scroll, Focus } from "./viewer.js" */

/**
 * @typedef {object} Mode A tab of the panel.
 * @property {string} name
 * @property {(link: URLSearchParams) => boolean} open Takes up a link, if it is one of this tab's.
 * @property {() => {focus: Focus, link: URLSearchParams}} render Fills the tab, and says what it shows.
 * @property {(key: string) => boolean} key Acts on a key, if it has a meaning here.
 * @property {(node: number) => boolean} [click] Acts on a click on a node, if it has a meaning here.
 * @property {() => void} [leave]
 */

/**
 * @typedef {object} Host What a tab can ask of the page.
 * @property {(mode: Mode) => void} activate Shows the tab as it now is.
 * @property {(node: number) => void} inspect Shows a node in the State tab.
 */

/** @implements {Host} */
class Page {
  #element = find("#explorer", HTMLElement);
  #linkTimer = 0;
  /** @type {Mode[]} */
  #modes;
  /** @type {Mode} */
  #mode;
  #home;
  #inspector;
  #viewer;
  #finder;

  /** @param {Data} data */
  constructor(data) {
    const trace = data.stepNode && new Trace(data, this);
    this.#inspector = new Inspect(data, this, trace);
    this.#modes = [this.#inspector, trace ?? new Play(data, this)];
    if (data.routes.length > 0) this.#modes.push(new Solutions(data, this));
    this.#mode = this.#home = trace ?? this.#inspector;
    this.#viewer = new Viewer(data, (node) => this.#mode.click?.(node) || this.inspect(node, data.drawings[0].drawn ? "stay" : "follow"));
    this.#finder = startFinder(data, (node) => this.inspect(node, "seek"));
    for (const mode of this.#modes) {
      find(`#${mode.name}-tab`, HTMLButtonElement).addEventListener("click", () => this.activate(mode));
    }
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("hashchange", () => this.#follow());
    this.#follow();
  }

  /** @type {(node: number, scroll?: Scroll) => void} */
  inspect = (node, scroll = "follow") => {
    this.#inspector.node = node;
    this.#viewer.unhide(node);
    this.activate(this.#inspector, scroll);
  };

  /** @param {Mode} mode @param {Scroll} scroll */
  activate(mode, scroll = "follow") {
    const link = this.#show(mode, scroll);
    // Browsers refuse a flood of changes to the URL, as from a dragged slider.
    this.#linkTimer = setTimeout(() => history.replaceState(null, "", `#${link}`), 100);
  }

  /** @param {Mode} mode @param {Scroll} scroll */
  #show(mode, scroll) {
    clearTimeout(this.#linkTimer);
    if (mode !== this.#mode) this.#mode.leave?.();
    this.#mode = mode;
    for (const { name } of this.#modes) {
      find(`#${name}-tab`, HTMLElement).setAttribute("aria-pressed", String(name === mode.name));
      find(`#${name}-panel`, HTMLElement).hidden = name !== mode.name;
    }
    const { focus, link } = mode.render();
    this.#inspector.node = focus.node;
    this.#viewer.show(focus, scroll);
    return link;
  }

  /** Shows what the fragment names. */
  #follow() {
    clearTimeout(this.#linkTimer);
    this.#mode.leave?.();
    if (this.#element.hidden) return;
    const link = new URLSearchParams(location.hash.slice(1));
    const linked = this.#modes.find((mode) => mode.open(link));
    if (linked) this.#show(linked, "seek");
    else if (location.hash === "#explorer") this.#show(this.#mode, "stay");
    else this.#show(this.#home, "stay");
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { target } = event;
    const key = keyOf(event);
    const presses = key === " " && target instanceof Element && target.matches("button:not(.tab), summary, [type=checkbox]");
    const chooses = target instanceof HTMLSelectElement && key !== "ArrowLeft" && key !== "ArrowRight";
    if (presses || chooses || this.#element.hidden) return;

    const pans = event.shiftKey && key.startsWith("Arrow");
    if (key === "/") this.#finder.select();
    else if ((pans || !this.#mode.key(key)) && !this.#viewer.key(key)) return;
    event.preventDefault();
  }
}

/** The page calls this once every module is defined. */
export async function main() {
  startParts();
  const loading = document.querySelector("#loading");
  if (!loading) return;
  if ("DecompressionStream" in window) {
    new Page(await load());
    loading.remove();
  } else {
    loading.textContent = loading.getAttribute("data-too-old");
  }
}
