// The page's sentences and labels. They come with its data, from the catalogue in
// graph/internal/wording, which describes the placeholders.

/** @type {Record<string, string>} */
let messages = {};

/** @param {Record<string, string>} byName */
export function useMessages(byName) {
  messages = byName;
}

/**
 * Returns the message with a name, filled in. Tests look for the names, so write them out.
 * @param {string} name
 * @param {...(string | number)} values
 */
export function say(name, ...values) {
  return phrase(name, ...values).join("");
}

/**
 * Like say, for values that may be elements. It returns the message's pieces.
 * @param {string} name
 * @param {...(Node | string | number)} values
 */
export function phrase(name, ...values) {
  return format(messages[name], ...values);
}

/**
 * Like phrase, for a message that has no name.
 * @param {string} message
 * @param {...(Node | string | number)} values
 */
export function format(message, ...values) {
  return message.split(/\{(.*?)\}/).map((piece, i) => {
    if (i % 2 === 0) return piece;
    const value = values[Number(piece[0]) - 1];
    if (piece.length > 1) return piece.slice(2).split("|")[value === 1 ? 0 : 1];
    return typeof value === "number" ? number(value) : value;
  });
}

/** @param {number} n */
export function number(n) {
  return n.toLocaleString(document.documentElement.lang);
}
