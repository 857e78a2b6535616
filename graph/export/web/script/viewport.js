// Panning and zooming, by mouse, touch and keyboard.

import { fill, find } from "./dom.js";

const MARGIN = 20;
const STEP = 1.4;
/** The part of its natural size below which a picture is no use even as a map. */
export const TINY = 0.2;

/** @typedef {{x: number, y: number}} Point */

/** Viewport moves the .content of a .pane behind its .window. */
export class Viewport {
  #x = 0;
  #y = 0;
  #scale = 1;
  /** Whether the user has chosen the scale, which is then left alone. */
  #chosen = false;
  /** Whether all the content is meant to be in view. */
  #fitted = true;
  #dragged = false;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #window;

  /** @param {HTMLElement} pane */
  constructor(pane) {
    const frame = (this.#window = find(".window", HTMLElement, pane));
    this.content = find(".content", HTMLElement, pane);
    for (const [name, key] of [["zoom-in", "+"], ["zoom-out", "-"], ["fit", "f"]]) {
      find(`.${name}`, HTMLButtonElement, pane).addEventListener("click", () => this.key(key));
    }
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#pointers.set(event.pointerId, this.#place(event));
      this.#dragged = this.#pointers.size > 1;
    });
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    frame.addEventListener("click", (event) => this.#dragged && event.detail > 0 && event.stopPropagation(), true);
    new ResizeObserver(() => this.#fitted && this.fit(false)).observe(frame);
  }

  /**
   * Acts on a key, and returns whether it has a meaning here.
   * @param {string} key
   */
  key(key) {
    const middle = { x: this.#window.clientWidth / 2, y: this.#window.clientHeight / 2 };
    const across = Number(key === "ArrowLeft") - Number(key === "ArrowRight");
    const down = Number(key === "ArrowUp") - Number(key === "ArrowDown");
    if (across || down) this.#pan((across * middle.x) / 3, (down * middle.y) / 3, true);
    else if (key === "+" || key === "=") this.#zoom(STEP, middle, true);
    else if (key === "-") this.#zoom(1 / STEP, middle, true);
    else if (key === "f" || key === "0") this.fit(true);
    else return false;
    this.#chosen = true;
    return true;
  }

  /** @param {boolean} glide */
  fit(glide) {
    this.#scale = this.#fitting();
    this.#x = (this.#window.clientWidth - this.content.offsetWidth * this.#scale) / 2;
    this.#y = (this.#window.clientHeight - this.content.offsetHeight * this.#scale) / 2;
    this.#fitted = true;
    this.#apply(glide);
  }

  /**
   * Brings a part of the content into view. If it is too small it zooms in,
   * unless the user has chosen the scale and insist is false.
   * @param {DOMRect} box
   * @param {number} least the part of its natural size that is large enough
   * @param {boolean} insist
   */
  reveal(box, least, insist) {
    const [width, height] = [this.#window.clientWidth, this.#window.clientHeight];
    const scale = Math.min(0.85 * this.#natural(), (width * 0.8) / box.width, (height * 0.8) / box.height);
    const rescale = this.#scale < least * scale && (insist || !this.#chosen);
    if (rescale) this.#scale = scale;
    else if (this.#fitted) return;
    /** @type {(offset: number, start: number, length: number, room: number, whole: number) => number} */
    const place = (offset, start, length, room, whole) => {
      [start, length, whole] = [start * this.#scale, length * this.#scale, whole * this.#scale];
      const inset = Math.min(room / 4, (room - length) / 2);
      if (!rescale && offset + start >= inset && offset + start + length <= room - inset) return offset;
      if (whole + 2 * MARGIN <= room) return (room - whole) / 2;
      return Math.max(room - whole - MARGIN, Math.min(MARGIN, (room - length) / 2 - start));
    };
    this.#x = place(this.#x, box.x, box.width, width, this.content.offsetWidth);
    this.#y = place(this.#y, box.y, box.height, height, this.content.offsetHeight);
    this.#fitted = false;
    this.#apply(true);
  }

  /**
   * Shows the first of some forms that can be read when it fits, or else the one that comes nearest.
   * @param {Iterable<HTMLElement>} forms
   */
  showLegibly(forms) {
    let [best, largest] = [/** @type {HTMLElement[]} */ ([]), 0];
    for (const form of forms) {
      fill(this.content, [form]);
      if (this.#fitting() > 1.25 * largest) [best, largest] = [[form], this.#fitting()];
      if (largest >= 0.75 * this.#natural()) break;
    }
    fill(this.content, best);
    this.fit(false);
  }

  /** Whether the content, when it fits, is minute, or is small and leaves half the window empty. */
  isSmall() {
    const narrow = this.content.offsetWidth * this.#fitting() < 0.55 * this.#window.clientWidth;
    return this.#fitting() < (narrow ? 0.8 : TINY) * this.#natural();
  }

  /** The scale at which a figure's text is about as large as the page's. */
  #natural() {
    return parseFloat(getComputedStyle(document.documentElement).fontSize) / 15;
  }

  #fitting() {
    const across = (this.#window.clientWidth - MARGIN) / this.content.offsetWidth;
    const down = (this.#window.clientHeight - MARGIN) / this.content.offsetHeight;
    return Math.max(0.001, Math.min(across, down, 1.7 * this.#natural()) || 1);
  }

  /** @param {MouseEvent} event @returns {Point} */
  #place(event) {
    const frame = this.#window.getBoundingClientRect();
    return { x: event.clientX - frame.left, y: event.clientY - frame.top };
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const pinch = event.ctrlKey ? 5 : 1; // a touchpad's pinch comes in small steps
    this.#zoom(Math.exp(Math.max(-0.4, Math.min(0.4, (-pixels * pinch) / 400))), this.#place(event), false);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    const now = this.#place(event);
    if (!before || (!this.#dragged && Math.hypot(now.x - before.x, now.y - before.y) < 6)) return;
    this.#dragged = true;
    this.#window.setPointerCapture(event.pointerId);
    const other = [...this.#pointers.values()].find((point) => point !== before);
    this.#pointers.set(event.pointerId, now);
    const share = other ? 0.5 : 1;
    this.#pan((now.x - before.x) * share, (now.y - before.y) * share, false);
    if (other) {
      const spread = (/** @type {Point} */ point) => Math.hypot(point.x - other.x, point.y - other.y) + 1;
      this.#zoom(spread(now) / spread(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 }, false);
    }
  }

  /** @param {number} x @param {number} y @param {boolean} glide */
  #pan(x, y, glide) {
    this.#x += x;
    this.#y += y;
    this.#fitted = false;
    this.#apply(glide);
  }

  /** @param {number} factor @param {Point} about @param {boolean} glide */
  #zoom(factor, about, glide) {
    const scale = Math.max(this.#fitting() / 3, Math.min(8, this.#scale * factor));
    const growth = scale / this.#scale - 1;
    this.#scale = scale;
    this.#chosen = true;
    this.#pan((this.#x - about.x) * growth, (this.#y - about.y) * growth, glide);
  }

  /** @param {boolean} glide */
  #apply(glide) {
    this.content.classList.toggle("gliding", glide);
    for (const marks of this.content.querySelectorAll(":scope > svg > .marks")) marks.setAttribute("style", `--scale:${this.#scale}`);
    this.content.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${this.#scale})`;
  }
}

/**
 * Makes a picture as large as what it shows, and returns that area.
 * @param {SVGSVGElement} picture which is on show, so that it can be measured
 */
export function crop(picture) {
  const area = grown(picture.getBBox(), 12);
  picture.setAttribute("viewBox", `${area.x} ${area.y} ${area.width} ${area.height}`);
  picture.setAttribute("width", String(area.width));
  picture.setAttribute("height", String(area.height));
  return area;
}

/** @param {DOMRect} box @param {number} by */
export function grown(box, by) {
  return new DOMRect(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by);
}
