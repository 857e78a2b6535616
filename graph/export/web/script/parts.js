// The parts of an index: the explorer, figures and reports, one on show at a time.

import { find, keyOf } from "./dom.js";
import { crop, Viewport } from "./viewport.js";

/** Shows the part that the fragment names, or else the first, from now on. */
export function startParts() {
  const parts = [...document.querySelectorAll("section")];
  /** @type {Map<Element, Viewport>} */
  const viewports = new Map();
  let shown = parts[0];

  const follow = () => {
    shown = parts.find((part) => `#${part.id}` === location.hash) ?? parts[0];
    for (const part of parts) part.hidden = part !== shown;
    for (const link of document.querySelectorAll("nav a")) {
      link.setAttribute("aria-current", link.getAttribute("href") === `#${shown.id}` ? "page" : "false");
    }
    document.querySelector("#finder")?.classList.toggle("idle", shown.id !== "explorer");
    if (shown.matches(".report")) shown.focus();
    if (shown.matches(".figure") && !viewports.has(shown)) {
      crop(find(".content svg", SVGSVGElement, shown));
      viewports.set(shown, new Viewport(shown));
    }
  };

  addEventListener("hashchange", follow);
  addEventListener("keydown", (event) => {
    if (viewports.get(shown)?.key(keyOf(event))) event.preventDefault();
  });
  follow();
}
