// Which keys go to the page, and which to the control that has the focus.

/**
 * Offers act each key that no control needs, letters in lower case. A presenter's
 * Page Up and Page Down always reach it.
 * @param {(key: string, shifted: boolean) => boolean} act returns whether the key has a meaning
 */
export function startKeyboard(act) {
  // A click leaves the focus on a button by accident, so Space presses only one that was reached by keyboard.
  let focusIsByPointer = false;
  addEventListener("pointerdown", () => (focusIsByPointer = true), true);
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
    if (key === "Tab") focusIsByPointer = false;
    if (key !== "PageUp" && key !== "PageDown" && isForControl(key, target, focusIsByPointer)) return;
    if (event.repeat && /^[1-9]$/.test(key)) return;
    if (!event.shiftKey && moveInList(key, target)) focusIsByPointer = false;
    else if (!act(key.length === 1 ? key.toLowerCase() : key, event.shiftKey)) return;
    else if (key === " " && focusIsByPointer) target.blur(); // or releasing the key might press it
    event.preventDefault();
  });
}

/** @param {string} key @param {HTMLElement} control @param {boolean} byPointer */
function isForControl(key, control, byPointer) {
  if (control.matches("[type=text], [type=search]")) return true;
  if (control.matches("select") && (key === "ArrowUp" || key === "ArrowDown")) return true;
  return key === " " && !byPointer && control.matches("button, select, summary, [type=checkbox]") && !control.closest("#stepper");
}

/**
 * Lets the Up and Down keys move the focus among the buttons of a list, and returns whether it did.
 * @param {string} key @param {HTMLElement} target
 */
function moveInList(key, target) {
  const offset = Number(key === "ArrowDown") - Number(key === "ArrowUp");
  const list = target.closest(".items") ?? (target.matches("[tabindex='-1']") ? target.querySelector(".items") : null);
  if (!offset || !list) return false;
  const buttons = [...list.querySelectorAll("button")];
  const at = buttons.findIndex((each) => each === target || (!list.contains(target) && each.matches(".current")));
  buttons[at + offset]?.focus();
  return true;
}
