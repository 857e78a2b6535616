// The box that finds a state by its text.

import { button, code, fill, find, html } from "./dom.js";
import { tagName } from "./graph.js";
import { NO_FILTER } from "./list.js";
import { matches } from "./match.js";
import { say } from "./messages.js";

/** @import { Explorer } from "./explorer.js" */

const MATCHES_LISTED = 8;

/**
 * Makes the box work, and returns it.
 * @param {Explorer} explorer
 */
export function startFinder(explorer) {
  const { data, history } = explorer;
  const form = find("#finder", HTMLFormElement);
  const input = find("input", HTMLInputElement, form);
  const results = find("ul", HTMLElement, form);

  const close = () => {
    results.replaceChildren();
    input.blur();
  };

  /** @type {(className: string, action: () => void, ...children: (Node | string)[]) => HTMLElement} */
  const choice = (className, action, ...children) => {
    const closeAndAct = () => {
      close();
      action();
    };
    return html("li", "", button(className, closeAndAct, ...children));
  };

  /** @param {number} node */
  const result = (node) => {
    const [tag, depth] = [tagName(explorer.now.tag(node)), data.depth[node]];
    const about = depth < 0 ? say("foundUnreachable", tag) : say("foundAtDepth", tag, depth);
    return choice("entry", () => explorer.seek(node), code(data.texts[node]), html("small", "", about));
  };

  /** In a trace, another step may have what this one lacks. @param {number[]} all */
  const nothing = (all) => {
    if (all.length === 0) return [html("li", "note", say("notFound"))];
    const node = all.find((each) => each >= explorer.now.end) ?? all[0];
    const step = data.generated[node];
    return [html("li", "note", say("notFoundYet")), choice("link", () => explorer.seek(node, { step }), say("goToStep", step))];
  };

  const list = () => {
    const typed = input.value.trim();
    const { all } = typed ? matches(data, typed) : { all: [] };
    const found = all.filter((node) => explorer.now.has(node));
    const items = typed && found.length === 0 ? nothing(all) : found.slice(0, MATCHES_LISTED).map(result);
    if (found.length > MATCHES_LISTED) {
      const listAll = () => history.visit({ tab: "list", filter: { ...NO_FILTER, find: typed } });
      items.push(choice("link", listAll, say("listAll", found.length)));
    }
    fill(results, items);
  };

  input.addEventListener("input", list);
  input.addEventListener("focus", list);
  document.addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Node && form.contains(target))) results.replaceChildren();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    results.querySelector("button.entry")?.dispatchEvent(new Event("click"));
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Escape" || event.key.startsWith("Page")) close();
    else event.stopPropagation();
    const stops = [input, ...results.querySelectorAll("button")];
    const move = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
    if (!move) return;
    event.preventDefault();
    stops[stops.findIndex((stop) => stop === document.activeElement) + move]?.focus();
  });
  form.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !form.contains(relatedTarget)) results.replaceChildren();
  });
  return input;
}
