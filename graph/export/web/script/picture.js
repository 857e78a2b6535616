// A state by itself, put together from the sprites that Go drew.

import { html, range, svg } from "./dom.js";

/** @import { Data } from "./data.js" */

/** @typedef {{sprite: number, top: number}} Placed A sprite at its height in a picture. */

/**
 * Returns a state's picture, or else its label.
 * @param {Data} data
 * @param {number} node
 * @param {object} [options]
 * @param {number} [options.from] The node one move before. The piece that has moved is marked.
 * @param {number} [options.to] A node one move on. The piece that is to move is marked, and its destination.
 * @param {boolean} [options.pictured] false asks for the label
 */
export function statePicture(data, node, { from, to, pictured = true } = {}) {
  const { sprites, width, height } = spritesOf(data, node);
  if (height === 0 || !pictured) return html("span", "label", data.words[data.label[node]] || data.texts[node]);

  const moved = from === undefined ? [] : movement(data, spritesOf(data, from).sprites, sprites).arrived;
  const hinted = movement(data, sprites, to === undefined ? sprites : spritesOf(data, to).sprites);
  const picture = svg("svg", { class: "picture", role: "img", "aria-label": data.texts[node], viewBox: `0 0 ${width} ${height}` });
  /** @type {(placed: Placed, className: string) => void} */
  const draw = ({ sprite, top }, className) => {
    const group = svg("g", { class: className, transform: `translate(0 ${top})` });
    group.innerHTML = data.sprites[sprite]; // Go's SVG writer has escaped the text
    picture.append(group);
  };
  for (const each of sprites) draw(each, moved.includes(each) && hinted.left.length === 0 ? "moved" : "");
  for (const each of hinted.arrived) draw(each, "destination");
  for (const each of hinted.left) draw(each, "hinted");
  picture.style.setProperty("--width", String(width));
  picture.style.setProperty("--height", String(height));
  return picture;
}

/** @param {Data} data @param {number} node */
function spritesOf(data, node) {
  /** @type {Placed[]} */
  const sprites = [];
  let [width, height] = [0, 0];
  for (const i of range(data.firstRow[node], data.firstRow[node + 1])) {
    const [frame, ...row] = data.sprite.subarray(data.firstSprite[data.row[i]], data.firstSprite[data.row[i] + 1]);
    sprites.push(...row.map((sprite) => ({ sprite, top: height })));
    [width, height] = [data.spriteWidth[frame], height + data.spriteHeight[frame]];
  }
  return { sprites, width, height };
}

/**
 * Compares two pictures. If they differ in where one piece is, it returns that piece's
 * sprites in the first and in the second, and else none.
 * @param {Data} data @param {Placed[]} before @param {Placed[]} after
 */
function movement(data, before, after) {
  /** @type {(these: Placed[], those: Placed[]) => Placed[]} */
  const onlyIn = (these, those) => {
    const shared = new Set(those.map(({ sprite, top }) => `${sprite} ${top}`));
    return these.filter(({ sprite, top }) => data.piece[sprite] >= 0 && !shared.has(`${sprite} ${top}`));
  };
  const [left, arrived] = [onlyIn(before, after), onlyIn(after, before)];
  const kinds = new Set([...left, ...arrived].map(({ sprite }) => data.piece[sprite]));
  return kinds.size === 1 && left.length === arrived.length ? { left, arrived } : { left: [], arrived: [] };
}
