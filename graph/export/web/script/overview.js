// The overview of a graph or tree that is too large to draw: a bar for each depth.

import { button, fill, find, html } from "./dom.js";
import { NO_FILTER } from "./list.js";
import { number, say } from "./messages.js";

/** @import { Explorer } from "./explorer.js" */
/** @import { Snapshot } from "./snapshot.js" */

/** Beyond so many, a bar stands for a run of depths. */
const MOST_BARS = 60;

export class Overview {
  element = find("#overview", HTMLElement);
  #rows = find("ol", HTMLElement, this.element);
  /** @type {Snapshot | undefined} */
  #charted;
  #depthsPerBar = 1;
  #explorer;

  /** @param {Explorer} explorer */
  constructor(explorer) {
    this.#explorer = explorer;
  }

  /** Marks the bar of a node's depth. @param {number} node */
  show(node) {
    const { data, now } = this.#explorer;
    if (now !== this.#charted) this.#chart();
    this.#rows.querySelector(".current")?.classList.remove("current");
    const row = this.#rows.children[Math.floor(data.depth[node] / this.#depthsPerBar)];
    row?.classList.add("current");
    if (!this.element.contains(document.activeElement)) row?.scrollIntoView({ block: "nearest" });
  }

  #chart() {
    const { data, now } = this.#explorer;
    const deepest = data.depth.subarray(now.first, now.end).reduce((a, b) => Math.max(a, b), 0);
    const run = Math.floor(deepest / MOST_BARS) + 1;
    const bars = Array.from({ length: Math.floor(deepest / run) + 1 }, () => Object.fromEntries(data.tags.map((tag) => [tag, 0])));
    for (let node = now.first; node < now.end; node++) {
      if (data.depth[node] >= 0) bars[Math.floor(data.depth[node] / run)][now.tag(node)]++;
    }
    const totals = bars.map((counts) => Object.values(counts).reduce((a, b) => a + b));
    this.#rows.style.setProperty("--longest", String(Math.max(...totals)));
    fill(this.#rows, bars.map((counts, i) => this.#row(i * run, Math.min(deepest, (i + 1) * run - 1), counts, totals[i])));
    [this.#charted, this.#depthsPerBar] = [now, run];
  }

  /** @param {number} first @param {number} last @param {Record<string, number>} counts @param {number} total */
  #row(first, last, counts, total) {
    const { data, history } = this.#explorer;
    const depth = first === last ? String(first) : `${first}–${last}`;
    const list = (/** @type {string} */ kind) => () => history.visit({ tab: "list", filter: { ...NO_FILTER, kind, depth } });
    const parts = data.tags.filter((tag) => counts[tag] > 0).map((tag) => {
      const part = html("i", tag);
      part.style.setProperty("--count", String(counts[tag]));
      return part;
    });
    const bar = button("bar", list("all"), html("span", "depth", depth), html("span", "length", ...parts, html("span", "total", number(total))));
    bar.title = say("listDepth", total, depth);
    bar.setAttribute("aria-label", bar.title);
    return html("li", "", bar, ...(counts.goal > 0 ? [button("goals", list("goals"), say("goals", counts.goal))] : []));
  }
}
