// Matching typed text against the texts of states, value by value.

/** @import { Data } from "./data.js" */

/**
 * Returns a text's values with a space on each side: "Jug=[2,0]" gives " jug= 2 0 ".
 * Letter case, width and the choice of separators are lost. A bar between banks stays.
 * @param {string} text
 */
function spaced(text) {
  if (/^\d+$/.test(text)) return ` ${text} `; // the largest puzzles have such texts
  const plain = text.normalize("NFKC").toLowerCase().replace(/\s*=/g, "= ").replace(/[|丨]/g, " | ");
  return ` ${plain} `.replace(/[\s,;/()[\]{}"'“”‘’、。【】]+/g, " ");
}

/** @param {string} values */
function withoutNames(values) {
  return values.includes("=") ? values.replace(/\S+= /g, "") : values;
}

/** @param {string} values */
function banksSorted(values) {
  return values.split("|").map((bank) => bank.split(" ").sort().join(" ")).join("|");
}

/** @param {string} values */
function isOneValue(values) {
  return values.indexOf(" ", 1) === values.length - 1;
}

/** @param {string} values */
function squeezed(values) {
  return values.replaceAll(" ", "");
}

/** Each node's text as values, with and without the names of variables. @type {string[][] | undefined} */
let spacedTexts;

/**
 * Returns the nodes whose text matches what was typed, the best first. Whole holds
 * those that it names in full, in the best way in which it names any.
 * @param {Data} data @param {string} typed
 */
export function matches(data, typed) {
  if (!spacedTexts) {
    const named = data.texts.map(spaced);
    spacedTexts = [named, named.map(withoutNames)];
  }
  const [named, unnamed] = spacedTexts;
  const [literal, wanted] = [typed.trim(), spaced(typed)];
  const [joined, sorted, single] = [squeezed(wanted), wanted.includes("|") && banksSorted(wanted), isOneValue(wanted)];
  const texts = wanted.includes("=") ? named : unnamed;
  const opening = wanted.trimEnd();

  /** @type {number[][]} */
  const [exact, sameValues, sameBanks, runTogether, someValues, unfinished] = [[], [], [], [], [], []];
  texts.forEach((text, node) => {
    // Separators may be left out altogether, but never moved: 1,20 is not 12,0.
    const bare = single || isOneValue(text) ? squeezed(text) : "";
    if (data.texts[node] === literal) exact.push(node);
    else if (joined === "") return;
    else if (text === wanted) sameValues.push(node);
    else if (sorted && text.length === wanted.length && banksSorted(text) === sorted) sameBanks.push(node);
    else if (bare === joined) runTogether.push(node);
    else if (text.includes(wanted)) someValues.push(node);
    else if (bare.includes(joined) || named[node].includes(opening) || text.includes(opening)) unfinished.push(node);
  });
  const inFull = [exact, sameValues, sameBanks, runTogether];
  return { whole: inFull.find((nodes) => nodes.length > 0) ?? [], all: [...inFull, someValues, unfinished].flat() };
}
