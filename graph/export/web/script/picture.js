// A state by itself, put together from the sprites that Go drew.

import { html, range, svg } from "./dom.js";

/** @import { Data } from "./data.js" */

/**
 * Returns a state's picture, or else its label.
 * @param {Data} data
 * @param {number} node
 * @param {boolean} [pictured] false asks for the label
 */
export function statePicture(data, node, pictured = true) {
  const rows = range(data.firstRow[node], data.firstRow[node + 1]).map((i) => data.row[i]);
  if (rows.length === 0 || !pictured) return html("span", "label", data.words[data.label[node]] || data.texts[node]);

  const picture = svg("svg", { class: "picture", role: "img", "aria-label": data.texts[node] });
  let [width, height] = [0, 0];
  for (const row of rows) {
    const [frame, ...sprites] = data.sprite.subarray(data.firstSprite[row], data.firstSprite[row + 1]);
    const group = svg("g", { transform: `translate(0 ${height})` });
    group.innerHTML = sprites.map((sprite) => data.sprites[sprite]).join(""); // Go's SVG writer has escaped the text
    picture.append(group);
    [width, height] = [data.spriteWidth[frame], height + data.spriteHeight[frame]];
  }
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.style.setProperty("--width", String(width));
  picture.style.setProperty("--height", String(height));
  return picture;
}
