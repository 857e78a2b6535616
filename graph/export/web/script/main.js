// Joins the history, the keyboard, the parts of the page and the explorer.

import { load } from "./data.js";
import { Explorer } from "./explorer.js";
import { History } from "./history.js";
import { startKeyboard } from "./keyboard.js";
import { Parts } from "./parts.js";

/** The page calls this once every module is defined. */
export async function main() {
  const loading = document.querySelector("#loading");
  const data = loading && "DecompressionStream" in window ? await load() : undefined;
  const history = new History(data, (fault) => {
    parts.show(history.place.part);
    explorer?.render(fault);
  });
  const parts = new Parts((part) => history.visit({ part }));
  const explorer = data && new Explorer(data, history);
  history.start();
  startKeyboard((key, shifted) => {
    if (history.place.part === "explorer" ? explorer?.key(key, shifted) : parts.key(key)) return true;
    if (key === "Backspace") history.back();
    return key === "Backspace";
  });
  if (data) loading?.remove();
  else if (loading) loading.textContent = loading.getAttribute("data-too-old");
}
