// The left of the page: the picture, the neighbourhood, and the switches for tags.

import { fill, find } from "./dom.js";
import { sceneOf, tagOf } from "./graph.js";
import { neighbourhood } from "./nearby.js";
import { Scene } from "./scene.js";
import { Viewport } from "./viewport.js";

/** @import { Data } from "./data.js" */

/**
 * @typedef {object} Focus What the stage points out.
 * @property {number} node
 * @property {number[]} route The moves that led to the node.
 * @property {number[]} [ahead] The moves that are to follow.
 * @property {number} [step] How far a trace has grown.
 * @property {number[]} [waiting] The nodes in OPEN.
 * @property {boolean} [secret] Whether to keep quiet about which moves are good.
 */

/** @typedef {"stay" | "follow" | "seek"} Camera How hard the view tries to show the focus. */

export class Stage {
  #element = find("#stage", HTMLElement);
  #nearbyPane = find("#nearby", HTMLElement);
  #nearbySwitch = find("#show-nearby", HTMLInputElement);
  #whole = new Viewport(find("#whole", HTMLElement));
  #nearby = new Viewport(this.#nearbyPane);
  #pictures = [...this.#whole.content.querySelectorAll("svg")];
  #tagSwitches = [...find("#tags", HTMLElement).querySelectorAll("input")];
  /** @type {Scene[]} */
  #scenes = [];
  #onShow = -1;
  /** @type {Focus} */
  #focus = { node: 0, route: [] };
  #data;
  #choose;

  /**
   * @param {Data} data
   * @param {(node: number) => void} choose is told of a click on a node
   */
  constructor(data, choose) {
    this.#data = data;
    this.#choose = choose;
    document.body.style.setProperty("--figure-font", this.#pictures[0].getAttribute("font-family"));
    this.#whole.content.addEventListener("click", ({ target }) => {
      const first = data.scenes[this.#onShow].first;
      const node = target instanceof Element ? this.#scenes[this.#onShow].nodeAt(target, first) : undefined;
      if (node !== undefined) choose(node);
    });
    this.#element.addEventListener("change", () => this.show(this.#focus, "stay"));
  }

  /** Shows a node's tag again if it was switched off. @param {number} node */
  unhide(node) {
    for (const box of this.#tagSwitches) box.checked ||= box.value === tagOf(this.#data, node);
  }

  /** @param {Focus} focus @param {Camera} camera */
  show(focus, camera) {
    this.#focus = focus;
    const index = sceneOf(this.#data, focus.node);
    const drawn = this.#data.scenes[index].drawn;
    const hiddenTags = new Set(this.#tagSwitches.filter((box) => !box.checked).map((box) => box.value));
    this.#element.dataset.hide = [...hiddenTags].join(" ");
    this.#element.classList.toggle("overview", !drawn);

    const fresh = index !== this.#onShow;
    if (fresh) this.#mount(index);
    this.#nearbyPane.hidden = drawn && !this.#nearbySwitch.checked;
    if (fresh) this.#whole.fit(false);
    const box = this.#scenes[index].show(focus);
    // Beside a neighbourhood that can be read, the picture serves as a map.
    if (box && camera !== "stay") this.#whole.reveal(box, this.#nearbyPane.hidden ? 0.55 : 0.2, camera === "seek");
    if (!this.#nearbyPane.hidden) {
      fill(this.#nearby.content, [neighbourhood(this.#data, focus, hiddenTags, this.#choose)]);
      this.#nearby.fit(false);
    }
  }

  /** @param {number} index */
  #mount(index) {
    this.#whole.content.replaceChildren(this.#pictures[index]);
    this.#scenes[index] ??= new Scene(this.#data, this.#pictures[index]);
    if (this.#onShow < 0 && !this.#data.stepNode) this.#nearbySwitch.checked = innerWidth > innerHeight && this.#whole.wastesRoom();
    this.#onShow = index;
  }

  /** Pans or zooms the pane that has the keyboard. @param {string} key */
  key(key) {
    const active = document.activeElement;
    const inWhole = active?.closest("#whole") || (this.#data.scenes[this.#onShow].drawn && !active?.closest("#nearby"));
    return (inWhole ? this.#whole : this.#nearby).key(key);
  }
}
