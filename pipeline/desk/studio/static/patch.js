// Changes the page into a newer drawing of itself, leaving alone what is the same and what the editor has opened.

export function patchPage(page) {
  document.title = page.title;
  patch(document.body, page.body);
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-scripted")) return; // The script fills it, not the server.
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (["open", "aria-busy", "aria-invalid"].includes(name)) continue;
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
