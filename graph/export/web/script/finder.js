// The box that finds a state by its text.

import { button, code, fill, find, html } from "./dom.js";
import { tagName, tagOf } from "./graph.js";
import { say } from "./messages.js";

/** @import { Data } from "./data.js" */

const MATCHES_LISTED = 8;

/** Letter case and the separators that people type between parts do not matter. @param {string} text */
function plain(text) {
  return text.toLowerCase().replace(/[\s,;/]+/g, "");
}

/**
 * @param {Data} data
 * @param {(node: number) => void} choose
 */
export function startFinder(data, choose) {
  const form = find("#finder", HTMLFormElement);
  const input = find("input", HTMLInputElement, form);
  const results = find("ul", HTMLElement, form);
  /** @type {string[] | undefined} */
  let plainTexts;

  /** Returns the nodes whose text is the typed one, then those that hold it. */
  const matches = () => {
    const [typed, wanted] = [input.value.trim(), plain(input.value)];
    /** @type {number[][]} */
    const [exact, alike, partial] = [[], [], []];
    plainTexts ??= data.texts.map(plain);
    plainTexts.forEach((text, node) => {
      if (text.includes(wanted)) (data.texts[node] === typed ? exact : text === wanted ? alike : partial).push(node);
    });
    return exact.concat(alike, partial);
  };

  /** @param {number} node */
  const pick = (node) => {
    results.replaceChildren();
    input.blur();
    choose(node);
  };

  /** @param {number} node */
  const item = (node) => {
    const [tag, depth] = [tagName(tagOf(data, node)), data.depth[node]];
    const about = depth < 0 ? say("foundUnreachable", tag) : say("foundAtDepth", tag, depth);
    return html("li", "", button("entry", () => pick(node), code(data.texts[node]), html("small", "", about)));
  };

  const list = () => {
    if (!input.value.trim()) return fill(results, []);
    const found = matches();
    const items = found.slice(0, MATCHES_LISTED).map(item);
    if (found.length === 0) items.push(html("li", "note", say("notFound")));
    if (found.length > MATCHES_LISTED) items.push(html("li", "note", say("more", found.length - MATCHES_LISTED)));
    return fill(results, items);
  };

  input.addEventListener("input", list);
  input.addEventListener("focus", list);
  document.addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Node && form.contains(target))) results.replaceChildren();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    results.querySelector("button")?.click();
  });
  form.addEventListener("keydown", (event) => {
    event.stopPropagation();
    const stops = [input, ...results.querySelectorAll("button")];
    const move = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
    if (move) {
      event.preventDefault();
      stops[stops.findIndex((stop) => stop === document.activeElement) + move]?.focus();
    } else if (event.key === "Escape") {
      results.replaceChildren();
      input.blur();
    }
  });
  return input;
}
