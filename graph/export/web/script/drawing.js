// A picture that Go drew, either node by node or as an overview, and the marks on it.

import { svg } from "./dom.js";
import { crop, grown } from "./viewport.js";

/** @import { Data } from "./data.js" */
/** @import { Focus } from "./viewer.js" */

export class Drawing {
  /** @type {Map<number, SVGGElement>} */
  #nodes = new Map();
  /** @type {Map<number, SVGGElement>} */
  #moves = new Map();
  #under = svg("g", { class: "marks" });
  #over = svg("g", { class: "marks" });
  #data;
  #picture;
  #bounds;
  #groups;
  #levels;

  /**
   * @param {Data} data
   * @param {SVGSVGElement} picture which is on show, so that it can be measured
   */
  constructor(data, picture) {
    this.#data = data;
    this.#picture = picture;
    this.#groups = [...picture.querySelectorAll("g")];
    this.#levels = this.#groups.filter((group) => group.dataset.depth);
    for (const group of this.#groups) {
      const { node, move, undo } = group.dataset;
      if (node && !this.#nodes.has(Number(node))) this.#nodes.set(Number(node), group);
      for (const id of [move, undo]) if (id) this.#moves.set(Number(id), group);
    }
    this.#bounds = crop(picture);
    picture.prepend(this.#under);
    picture.append(this.#over);
  }

  /**
   * Marks the focus. It returns the place of its node within the picture, if it has one.
   * @param {Focus} focus
   */
  show(focus) {
    this.#under.replaceChildren();
    this.#over.replaceChildren();
    if (this.#levels.length > 0) {
      this.#markLevel(this.#data.depth[focus.node]);
      return undefined;
    }
    if (focus.step !== undefined) this.#growTo(focus.step);
    for (const move of focus.ahead ?? []) this.#trail(move, "trail ahead");
    for (const move of new Set(focus.route)) this.#trail(move, "trail");
    for (const node of focus.waiting ?? []) this.#halo(node, "halo waiting");

    const box = this.#halo(focus.node, "halo current");
    const repeated = this.#halo(this.#data.repeats[focus.node], "halo repeated");
    if (box && repeated) this.#over.append(pointer(box, repeated));
    return box && new DOMRect(box.x - this.#bounds.x, box.y - this.#bounds.y, box.width, box.height);
  }

  /**
   * Returns the node that a click on an element asks for: in an overview, the
   * first one at that depth or beyond.
   * @param {Element} element
   * @param {number} first the drawing's first node
   */
  nodeAt(element, first) {
    const { node, depth } = element.closest("g")?.dataset ?? {};
    if (depth) return first + this.#data.depth.subarray(first).findIndex((d) => d >= Number(depth));
    return node ? Number(node) : undefined;
  }

  /** A group shows from the step data-since on, and before data-until. @param {number} step */
  #growTo(step) {
    for (const group of this.#groups) {
      const { since = 0, until = Infinity } = group.dataset;
      group.classList.toggle("absent", step < Number(since) || step >= Number(until));
    }
  }

  /** @param {number} depth */
  #markLevel(depth) {
    const level = this.#levels.filter((group) => Number(group.dataset.depth) <= depth).pop();
    if (!level) return;
    const { y, height } = grown(level.getBBox(), 2);
    this.#under.append(svg("rect", { class: "band", x: this.#bounds.x, y, width: this.#picture.width.baseVal.value, height, rx: 4 }));
  }

  /** @param {number} move @param {string} className */
  #trail(move, className) {
    const d = this.#moves.get(move)?.querySelector("path")?.getAttribute("d");
    if (d) this.#under.append(svg("path", { class: className, d }));
  }

  /** @param {number} node @param {string} className */
  #halo(node, className) {
    const outline = this.#nodes.get(node)?.querySelector("rect, polygon, circle, path");
    if (!(outline instanceof SVGGraphicsElement)) return undefined;
    const box = grown(outline.getBBox(), 6);
    this.#under.append(svg("rect", { class: className, x: box.x, y: box.y, width: box.width, height: box.height, rx: 12 }));
    return box;
  }
}

/**
 * Returns an arrow that bows from the side of one box to the side of another.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function pointer(from, to) {
  const leaves = from.x >= to.x ? 1 : -1;
  const apart = Math.abs(from.x - to.x) > from.width + 40;
  const [x1, y1] = [from.x + from.width / 2 + ((apart ? -leaves : leaves) * from.width) / 2, from.y + from.height / 2];
  const [x2, y2] = [to.x + to.width / 2 + (leaves * to.width) / 2, to.y + to.height / 2];
  const base = x2 + leaves * 11;
  const d = `M${x1} ${y1}C${x1 + (apart ? -leaves : leaves) * 50} ${y1} ${base + leaves * 50} ${y2} ${base} ${y2}`;
  const points = `${x2} ${y2} ${base} ${y2 - 6} ${base} ${y2 + 6}`;
  return svg("g", { class: "pointer" }, svg("path", { d }), svg("polygon", { points }));
}
