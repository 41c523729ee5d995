// Asks the server for a page, one request at a time, and draws the answer without disturbing the editor.
import { drafts, keep } from "./drafts.js";
import { byId, drawnValue, fieldsOf, fill, isField, marks, reveal, showStates } from "./fields.js";
import { rememberFocus } from "./keys.js";
import { patchPage } from "./patch.js";

const KEY = /k[0-9a-f]{12}/g; // The shape of a claim's key: see identity.py.
const LONGEST_CLICK_MS = 600;
const body = document.body;
const renamings = [];
let queue = Promise.resolve();
let pointerUp = Promise.resolve();
let isNoticeStanding = false; // It tells of trouble, and goes when the trouble does.
export let waiting = 0;
export let isDrawing = false; // A field that loses the focus now was moved, and not left by the editor.

export function inTurn(work) {
  waiting += 1;
  body.setAttribute("aria-busy", "true");
  queue = queue.then(work).catch(reportError).finally(() => {
    waiting -= 1;
    if (!waiting) body.removeAttribute("aria-busy");
  });
}

export function showNews(text, isBad) {
  const line = document.createElement("p");
  line.textContent = text;
  byId("notice").replaceChildren(line);
  byId("notice").className = isBad ? "bad" : "";
}

export function showLost() {
  showNews("The studio is not answering. What you type is kept, and is saved once you start it again.", true);
  isNoticeStanding = true;
  if (body.dataset.stamp) body.dataset.stamp = "lost";
}

// New words give a claim a new key. This returns a function that brings the keys in a text up to date.
export function followKeys() {
  const since = renamings.length;
  return (text) => renamings.slice(since).reduce((text, names) => text.replace(KEY, (key) => names[key] ?? key), text);
}

function rename(names) {
  const renamed = followKeys();
  renamings.push(names);
  for (const element of document.querySelectorAll("[id]")) element.setAttribute("id", renamed(element.getAttribute("id")));
  const moved = [...drafts].filter(([id]) => renamed(id) !== id);
  for (const [id] of moved) keep(id, null);
  for (const [id, draft] of moved) keep(renamed(id), { ...draft, address: draft.address && renamed(draft.address) });
}

// Never throws. `isFinal` says that asking again, with nothing changed, would be refused again.
export async function ask(url, fields) {
  let response, text;
  try {
    response = await fetch(url, fields && { method: "POST", body: fields, headers: { "X-Witchpress": "studio" } });
    if (response.headers.has("Content-Disposition")) return { ok: true, file: await response.blob() };
    text = await response.text();
  } catch {
    showLost();
    return { message: "The studio is not answering." };
  }
  await pointerUp; // Nothing may move between the two halves of a click.
  const page = new DOMParser().parseFromString(text, "text/html");
  const notice = page.getElementById("notice");
  const isTrouble = "trouble" in page.body.dataset;
  const ok = response.ok && !(isTrouble && !("trouble" in body.dataset));
  if (!notice) {
    showNews(text, true);
    return { message: text };
  }
  if (page.body.dataset.renamed) rename(JSON.parse(page.body.dataset.renamed));
  const message = [...notice.children].map((line) => line.textContent.replace(/ Mend it$/, "")).join(" ");
  const movedTo = response.redirected && response.url;
  return { ok, page, isTrouble, movedTo, message, isFinal: !isTrouble, isPost: Boolean(fields), ...notice.dataset };
}

// `savedId` is the field that this answer saved, which is left as typed while the editor is still in it.
export function draw({ page, isTrouble, isPost, movedTo }, savedId) {
  if (movedTo) return location.assign(movedTo);
  if (!page) return showStates();
  if (isTrouble && !("trouble" in body.dataset)) {
    // A broken file is often mended within seconds, so the page stays, and the typing goes on.
    byId("notice").replaceWith(page.getElementById("notice"));
    if (!isPost) body.dataset.stamp = page.body.dataset.stamp;
    isNoticeStanding = true;
    return showStates();
  }
  const isOutsideEdit = !isPost && page.body.dataset.revision !== body.dataset.revision;
  const toldOfFaults = isNoticeStanding || "trouble" in body.dataset || byId("notice").querySelector(".error");
  if (!isPost && !toldOfFaults) page.getElementById("notice").replaceWith(byId("notice").cloneNode(true));
  isNoticeStanding = false;
  const active = document.activeElement;
  const typing = isField(active) && { field: active, value: active.value, drawn: drawnValue(active) };
  const known = new Set(fieldsOf(document));
  const restoreFocus = rememberFocus();
  isDrawing = true;
  patchPage(page);
  isDrawing = false;
  for (const field of fieldsOf(document)) {
    const isTyping = field === typing.field && (field.id === savedId || drawnValue(field) === typing.drawn);
    if (field.type === "file") continue;
    if (!isTyping) fill(field);
    else if (field.value !== typing.value) field.value = typing.value;
    if (!known.has(field) && drafts.has(field.id)) reveal(field);
  }
  if (isOutsideEdit) {
    for (const [id, mark] of marks) if (mark === "saved") marks.delete(id);
    showNews("The file was changed elsewhere. This is the new version.", false);
  }
  if (body.dataset.url) history.replaceState(null, "", body.dataset.url);
  showStates();
  const wanted = byId(body.dataset.focus);
  restoreFocus(wanted?.querySelector("[data-item]") ?? wanted, isPost && !savedId);
  document.dispatchEvent(new Event("drawn"));
}

addEventListener("pointerdown", () => {
  pointerUp = new Promise((resolve) => {
    addEventListener("pointerup", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONGEST_CLICK_MS);
  });
});
