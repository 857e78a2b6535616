// Making and finding elements. Users' text enters them as text nodes.

/**
 * Returns the element that the template promises.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} name
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function html(name, className, ...children) {
  const element = document.createElement(name);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {...(Node | string)} children
 */
export function button(className, action, ...children) {
  const element = html("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

/**
 * Returns a state's text, which breaks after its separators if it must.
 * @param {string} text
 */
export function code(text) {
  return html("code", "", ...(text.match(/[^,;|/]*[,;|/]+|.+/g) ?? []).flatMap((piece) => [piece, html("wbr", "")]));
}

/**
 * Replaces an element's content. If the keyboard was in it, it stays there.
 * @param {HTMLElement} element
 * @param {(Node | string)[]} children
 */
export function fill(element, children) {
  const focused = element.contains(document.activeElement);
  element.replaceChildren();
  for (const child of children) element.append(child);
  if (focused) {
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }
}

/**
 * Returns a list of buttons that is one stop for the Tab key. Up and Down move within it.
 * @param {string} className
 * @param {HTMLButtonElement[]} buttons
 */
export function itemList(className, buttons) {
  const list = html("ol", `items ${className}`);
  const stop = buttons.find((each) => each.matches(".current")) ?? buttons[0];
  for (const each of buttons) {
    each.tabIndex = each === stop ? 0 : -1;
    list.append(html("li", "", each));
  }
  return list;
}

/**
 * Returns the whole numbers from first up to end.
 * @param {number} first
 * @param {number} end
 */
export function range(first, end) {
  return Array.from({ length: Math.max(0, end - first) }, (_, i) => first + i);
}
