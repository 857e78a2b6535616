// A state by itself, from the cells that Go measured and coloured.

import { html, range, svg } from "./dom.js";

/** @import { Data } from "./data.js" */

/**
 * Returns a state's picture, or else its label.
 * @param {Data} data
 * @param {number} node
 * @param {boolean} [pictured] false asks for the label
 */
export function portrait(data, node, pictured = true) {
  const rows = range(data.firstRow[node], data.firstRow[node + 1]);
  if (rows.length === 0 || !pictured) return html("span", "label", data.words[data.label[node]] || data.texts[node]);

  const picture = svg("svg", { class: "picture", role: "img", "aria-label": data.texts[node] });
  let [x, y] = [0, 0];
  for (const row of rows) {
    const cells = data.cell.subarray(data.firstCell[data.row[row]], data.firstCell[data.row[row] + 1]);
    const height = Math.max(...cells.map((cell) => data.cellHeight[cell]));
    x = 0;
    for (const cell of cells) {
      picture.append(...shapes(data, cell, x, y, height));
      x += data.cellWidth[cell];
    }
    y += height;
  }
  picture.setAttribute("viewBox", `0 0 ${x} ${y}`);
  picture.style.setProperty("--width", String(x));
  picture.style.setProperty("--height", String(y));
  return picture;
}

/** @param {Data} data @param {number} cell @param {number} x @param {number} y @param {number} height */
function shapes(data, cell, x, y, height) {
  const width = data.cellWidth[cell];
  const [fill, ink, text] = [data.cellFill, data.cellInk, data.cellText].map((column) => data.words[column[cell]]);
  const drawn = [];
  if (data.cellPiece[cell]) {
    drawn.push(svg("rect", { x: x + 0.6, y: y + 0.6, width: width - 1.2, height: height - 1.2, rx: 2, fill }));
  } else if (fill) {
    drawn.push(svg("rect", { x, y, width, height, fill, "shape-rendering": "crispEdges" }));
  }
  if (text) drawn.push(svg("text", { x: x + width / 2, y: y + height / 2, dy: "0.35em", fill: ink }, text));
  return drawn;
}
