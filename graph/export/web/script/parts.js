// The parts of an index: the explorer, figures and reports, one on show at a time.

import { find } from "./dom.js";
import { Drawing } from "./drawing.js";
import { Viewport } from "./viewport.js";

export class Parts {
  #links = [...document.querySelectorAll("nav a")];
  /** @type {Map<string, Viewport>} */
  #viewports = new Map();
  #shown = "";

  /** @param {(id: string) => void} choose is told of a click on a part's link */
  constructor(choose) {
    for (const link of this.#links) {
      link.addEventListener("click", (event) => {
        if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
        event.preventDefault();
        choose(link.getAttribute("href")?.slice(1) ?? "");
      });
    }
  }

  /** @param {string} id */
  show(id) {
    if (id === this.#shown) return;
    this.#shown = id;
    for (const link of this.#links) link.setAttribute("aria-current", link.getAttribute("href") === `#${id}` ? "page" : "false");
    document.querySelector("#finder")?.classList.toggle("idle", id !== "explorer");
    for (const part of document.querySelectorAll("section")) part.hidden = part.id !== id;
    const part = document.getElementById(id);
    if (part?.matches(".report")) part.focus();
    if (part?.matches(".figure") && !this.#viewports.has(id)) {
      const [viewport, drawing] = [new Viewport(find(".pane", HTMLElement, part)), new Drawing(find(".content svg", SVGSVGElement, part))];
      viewport.open(drawing.smallestText, drawing.start());
      this.#viewports.set(id, viewport);
    }
  }

  /** Pans or zooms a figure. @param {string} key */
  key(key) {
    return this.#viewports.get(this.#shown)?.key(key) ?? false;
  }
}
