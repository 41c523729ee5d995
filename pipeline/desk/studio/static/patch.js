// Changes the page into a newer drawing of itself, keeping what the editor has opened or half typed.

export function valueOf(control) {
  return control.type === "checkbox" ? control.checked : control.value;
}

function drawnValue(control) {
  if (control.type === "checkbox") return control.defaultChecked;
  if (control.tagName !== "SELECT") return control.defaultValue;
  return (control.querySelector("[selected]") ?? control.options[0]).value;
}

// `sent` has the values that the server has just saved: its word on those stands.
export function patchPage(page, sent) {
  const controls = () => [...document.querySelectorAll("input, select, textarea")];
  const isUnsaved = (control) => ![drawnValue(control), sent.get(control)].includes(valueOf(control));
  const unsaved = new Map(controls().filter(isUnsaved).map((control) => [control, valueOf(control)]));
  document.title = page.title;
  patch(document.body, page.body);
  for (const control of controls()) {
    const value = unsaved.has(control) ? unsaved.get(control) : drawnValue(control);
    if (valueOf(control) !== value) control[control.type === "checkbox" ? "checked" : "value"] = value;
  }
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open" || name === "aria-busy") continue;
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}

// Not `id` itself, which in a form is the field of that name.
const idOf = (node) => node.getAttribute?.("id");
const kindOf = (node) => `${node.nodeName}#${idOf(node) ?? ""}`;

function patchChildren(old, fresh) {
  const spare = new Map();
  for (const child of old.childNodes) {
    if (!spare.has(kindOf(child))) spare.set(kindOf(child), []);
    spare.get(kindOf(child)).push(child);
  }
  const wanted = [...fresh.childNodes].map((child) => {
    const twin = spare.get(kindOf(child))?.shift();
    if (twin) patch(twin, child);
    return twin ?? child;
  });
  const kept = new Set(wanted);
  for (const child of [...old.childNodes]) if (!kept.has(child)) child.remove();
  let place = old.firstChild;
  for (const child of wanted) {
    if (child === place) place = place.nextSibling;
    else old.insertBefore(child, place);
  }
}
