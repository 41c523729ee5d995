// One key for each thing. An element names its keys in data-key; j and k move among the data-item elements.

const DEAF_MS = 1500;
let deafUntil = 0;

const itemInFocus = () => document.activeElement?.closest("[data-item]");
const itemsIn = (holder) =>
  [...holder.querySelectorAll("[data-item]")].filter((item) => !item.closest("details:not([open])"));

function focusOn(element) {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "nearest" });
}

function targetOf(key) {
  const named = [...document.querySelectorAll(`[data-key~="${CSS.escape(key)}"]`)];
  const isForAll = (element) => /\d/.test(key) || !element.closest("[data-item]");
  return named.find((element) => itemInFocus()?.contains(element)) ?? named.find(isForAll);
}

function press(target) {
  if (target.matches("[data-item], input:not([type=checkbox])")) return focusOn(target);
  target.click();
  if (target.matches("[type=checkbox]")) target.scrollIntoView({ block: "nearest" });
  if (target.matches("details[open] > summary")) focusOn(target.parentNode.querySelector("input, textarea"));
}

export function listenForKeys(isBusy) {
  document.addEventListener("pointerdown", () => (deafUntil = 0));
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches("input:not([type=checkbox]), textarea, select")) {
      if (key === "Escape") focusOn(itemInFocus() ?? target.closest("details")?.querySelector("summary"));
      if (key === "Escape") target.blur();
      return;
    }
    if (performance.now() < deafUntil) return void (deafUntil = performance.now() + DEAF_MS);
    if (key === "Enter" && target.matches("a, button, summary")) return;
    if (key === "j" || key === "k") {
      const items = itemsIn(document);
      return focusOn(items[Math.max(items.indexOf(itemInFocus()) + (key === "j" ? 1 : -1), 0)]);
    }
    const named = targetOf(key);
    if (!named) return;
    event.preventDefault();
    // A held or hurried key must not decide about something that has not been seen yet.
    if (!event.repeat && !(isBusy() && named.matches("button") && named.closest("[data-item]"))) press(named);
  });
}

// Call before the page is patched, and call the result afterwards. Only the editor's own decision on a claim
// moves the focus on to the next.
export function rememberFocus() {
  const active = document.activeElement;
  const item = itemInFocus();
  const standing = item?.className;
  const list = item?.parentNode;
  const position = item ? itemsIn(list).indexOf(item) : 0;
  const stage = document.querySelector("[data-takes-focus]");
  const { id, selectionStart, selectionEnd } = active?.matches("input, textarea, select") ? active : {};
  return (wanted, mayMoveOn) => {
    const newStage = document.querySelector("[data-takes-focus]");
    if (newStage !== stage) {
      newStage?.focus({ preventScroll: true });
      return scrollTo(0, 0);
    }
    if (wanted) return focusOn(wanted);
    const field = id && document.getElementById(id);
    if (field) {
      // It may be a new element, if its claim has moved to another list.
      if (field === document.activeElement) return;
      focusOn(field);
      return selectionStart == null || field.setSelectionRange(selectionStart, selectionEnd);
    }
    // The keys of a word half typed in a field that has gone must not press another claim's buttons.
    if (id) return void (deafUntil = performance.now() + DEAF_MS);
    if (!item) return active?.isConnected && active !== document.activeElement && active.focus();
    // A button may now stand for another deed, so focus goes back to its claim.
    const keepsFocus = active.isConnected && (!mayMoveOn || active.matches(".every button"));
    const isAsItWas = item.isConnected && item.className === standing;
    if (isAsItWas && active === document.activeElement && !mayMoveOn) return; // Nor is the page scrolled.
    if (isAsItWas) return focusOn(keepsFocus ? active : item);
    if (!mayMoveOn) return focusOn(document.getElementById(item.id)); // Or nowhere: no other was chosen.
    const rest = itemsIn(list.isConnected ? list : document);
    focusOn(rest[Math.min(position, rest.length - 1)]);
  };
}
