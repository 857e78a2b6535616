// A picture that Go drew, and the marks on it.

import { svg } from "./dom.js";

/** @import { Target } from "./viewport.js" */

export class Drawing {
  /** @type {Map<number, SVGGElement>} */
  #nodes = new Map();
  /** @type {Map<number, SVGGElement>} */
  #moves = new Map();
  #under = svg("g", { class: "marks" });
  #over = svg("g", { class: "marks" });
  #bounds;
  #onBoard;
  #groups;

  /** @param {SVGSVGElement} picture which is on show, so that it can be measured */
  constructor(picture) {
    this.#groups = [...picture.querySelectorAll("g")].filter((group) => group.parentNode === picture);
    this.#bounds = grown(picture.getBBox(), 10);
    const { x, y, width, height } = this.#bounds;
    picture.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    picture.setAttribute("width", String(width));
    picture.setAttribute("height", String(height));
    const board = picture.querySelector(".board");
    this.#onBoard = board !== null;
    if (board) board.after(this.#under);
    else picture.prepend(this.#under);
    picture.append(this.#over);
    /** The size of the smallest text, or Infinity if there is none. */
    this.smallestText = [...picture.querySelectorAll("text")].reduce((least, text) => Math.min(least, Number(text.getAttribute("font-size"))), Infinity);
  }

  /** Returns where the start is, or else the corner. @returns {Target} */
  start() {
    const box = this.#placed(this.#groups.find((group) => group.matches(".start"))?.getBBox() ?? new DOMRect(this.#bounds.x, this.#bounds.y));
    return { box, around: box };
  }

  /**
   * Shows only some nodes, and the edges between them. A node that changes in a trace
   * has a group for each look, which holds from the step data-since on, and before data-until.
   * @param {number} step @param {Set<string>} hiddenTags
   * @param {(node: number) => boolean} exists
   */
  filter(step, hiddenTags, exists) {
    this.#nodes.clear();
    this.#moves.clear();
    for (const group of this.#groups.filter(({ dataset }) => dataset.node)) {
      const { node, since = 0, until = Infinity } = group.dataset;
      const holds = exists(Number(node)) && Number(since) <= step && step < Number(until);
      const shown = holds && ![...hiddenTags].some((tag) => group.classList.contains(tag));
      group.classList.toggle("absent", !shown);
      if (shown) this.#nodes.set(Number(node), group);
    }
    for (const group of this.#groups.filter(({ dataset }) => dataset.move)) {
      const { move, undo, from, to } = group.dataset;
      const shown = this.#nodes.has(Number(from)) && this.#nodes.has(Number(to));
      group.classList.toggle("absent", !shown);
      for (const id of [move, undo]) if (shown && id) this.#moves.set(Number(id), group);
    }
  }

  /**
   * Marks those of some nodes and moves that are shown, and returns where the current node is.
   * @param {{node: number, repeated: number} & Record<"neighbours" | "listed" | "passed" | "route" | "ahead", number[]>} marks
   * @returns {Target | undefined}
   */
  mark({ node, ...marks }) {
    this.#under.replaceChildren();
    this.#over.replaceChildren();
    for (const move of marks.ahead) this.#trail(move, "trail ahead");
    for (const move of new Set(marks.route)) this.#trail(move, "trail");
    // All are measured before any is added, since each change would make the browser lay the picture out again.
    const boxes = (/** @type {number[]} */ nodes) => nodes.flatMap((each) => this.#box(each) ?? []);
    const [[box], [repeated], neighbours] = [[node], [marks.repeated], marks.neighbours].map(boxes);
    const passed = this.#onBoard && this.#moves.size === 0 ? boxes(marks.passed) : []; // a route from cell to cell has no edges
    const halos = { passed, listed: boxes(marks.listed), current: boxes([node]), repeated: box && repeated ? [repeated] : [] };
    for (const [className, list] of Object.entries(halos)) {
      const layer = className === "passed" ? this.#over : this.#under;
      for (const { x, y, width, height } of list) layer.append(svg("rect", { class: `halo ${className}`, x, y, width, height, rx: 11 }));
    }
    if (box && repeated) this.#over.append(pointer(box, repeated));
    return box && { box: this.#placed(box), around: this.#placed(neighbours.reduce(union, box)) };
  }

  /** @param {number} move @param {string} className */
  #trail(move, className) {
    const d = this.#moves.get(move)?.querySelector("path")?.getAttribute("d");
    if (d) this.#under.append(svg("path", { class: className, d }));
  }

  /** @param {number} node */
  #box(node) {
    const outline = this.#nodes.get(node)?.querySelector("rect, polygon, circle, path");
    return outline instanceof SVGGraphicsElement ? grown(outline.getBBox(), 5) : undefined;
  }

  /** Measures a box from the picture's corner. @param {DOMRect} box */
  #placed(box) {
    return new DOMRect(box.x - this.#bounds.x, box.y - this.#bounds.y, box.width, box.height);
  }
}

/** @param {DOMRect} box @param {number} by */
function grown(box, by) {
  return new DOMRect(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by);
}

/** @param {DOMRect} a @param {DOMRect} b */
function union(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return new DOMRect(x, y, Math.max(a.right, b.right) - x, Math.max(a.bottom, b.bottom) - y);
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
