// Sends forms without leaving the page, and notices when the deck's files change. The server draws everything.
import { listenForKeys, rememberFocus } from "./keys.js";
import { valueOf, patchPage } from "./patch.js";

const POLL_MS = 700;
const body = document.body;
let queue = Promise.resolve();
let waiting = 0;
// Counts the edits that reached this page from elsewhere. A click made before one must not act after it.
let outsideEdits = 0;
let pasted = null;

function inTurn(work) {
  waiting += 1;
  body.setAttribute("aria-busy", "true");
  queue = queue.then(work).catch(showLost).finally(() => {
    waiting -= 1;
    if (!waiting) body.removeAttribute("aria-busy");
  });
}

function showNews(text, isBad) {
  const notice = document.getElementById("notice");
  const line = document.createElement("p");
  line.textContent = text;
  notice.replaceChildren(line);
  notice.className = isBad ? "bad" : "";
}

function showLost() {
  showNews("The studio is not answering, so nothing is being saved. Start it again with: witchpress studio", true);
  if (body.dataset.stamp) body.dataset.stamp = "lost";
}

async function show(response, { sent = new Map(), form = null } = {}) {
  if (response.redirected) return location.assign(response.url);
  const text = await response.text();
  if (!response.headers.get("Content-Type").startsWith("text/html")) return showNews(text, true);
  const page = new DOMParser().parseFromString(text, "text/html");
  const face = page.getElementById("face")?.getAttribute("src");
  if (face) new Image().src = face; // It loads while the page is patched.
  if (form && "trouble" in page.body.dataset) return showNews(page.getElementById("notice").textContent, true);
  const isOutsideEdit = page.body.dataset.revision !== body.dataset.revision && !(form && response.ok);
  if (isOutsideEdit) outsideEdits += 1;
  // Notice stays until there is more, except the notice that the studio was gone.
  if (!form && body.dataset.stamp !== "lost") {
    page.getElementById("notice").replaceWith(document.getElementById("notice").cloneNode(true));
  }
  const restoreFocus = rememberFocus();
  patchPage(page, response.ok ? sent : new Map());
  if (isOutsideEdit && !form) showNews("Her file changed on disk. This is the new version.", false);
  if (body.dataset.url) history.replaceState(null, "", body.dataset.url);
  const isFinished = form && response.ok && "closes" in form.dataset;
  if (isFinished) form.closest("details").open = false;
  restoreFocus(isFinished ? document.querySelector("#queue [data-item]") : null);
}

function visit(url) {
  inTurn(async () => {
    const response = await fetch(url);
    history.replaceState(null, "", url);
    await show(response);
  });
}

function send(form, button) {
  const fields = new FormData(form, button);
  for (const holder of [form, button]) {
    for (const [name, value] of new URLSearchParams(holder?.dataset.fields)) fields.set(name, value);
  }
  if (pasted?.markup && fields.get("pasted") === pasted.text) fields.set("markup", pasted.markup);
  const sent = new Map([...form.elements].map((control) => [control, valueOf(control)]));
  const seen = { outsideEdits, revision: body.dataset.revision };
  inTurn(async () => {
    fields.set("revision", seen.outsideEdits === outsideEdits ? body.dataset.revision : seen.revision);
    const options = { method: "POST", body: fields, headers: { "X-Witchpress": "studio" } };
    await show(await fetch(location.href, options), { sent, form });
  });
}

function search(form) {
  visit(`${location.pathname}?${new URLSearchParams(new FormData(form))}`);
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if ("live" in event.target.dataset) document.querySelector("[data-item]")?.focus();
  else if (!("saves" in event.target.dataset)) send(event.target, event.submitter);
});

document.addEventListener("change", ({ target: { form } }) => {
  if (form && "saves" in form.dataset && form.reportValidity()) send(form, null);
});

let typingPause;
document.addEventListener("input", ({ target: { form } }) => {
  if (!form || !("live" in form.dataset)) return;
  clearTimeout(typingPause);
  typingPause = setTimeout(search, 120, form);
});

document.addEventListener("click", (event) => {
  // The next claim moves under the pointer, and the second click of a double one would verify it unread.
  if (event.detail > 1 && event.target.closest("button")) return event.preventDefault();
  const link = event.target.closest("a[data-in-place]");
  if (link) {
    event.preventDefault();
    visit(link.href);
  }
});

document.addEventListener("paste", ({ target, clipboardData }) => {
  if (!target.matches?.("[data-keeps-markup]")) return;
  const text = clipboardData.getData("text/plain").replaceAll("\r\n", "\n");
  // Source code copied from an editor comes as markup too, and then the text is what is meant.
  pasted = { text, markup: text.trimStart().startsWith("<") ? "" : clipboardData.getData("text/html") };
});

async function watch() {
  if (body.dataset.stamp && !waiting && !document.hidden) {
    try {
      const stamp = await (await fetch("/stamp")).text();
      if (stamp !== body.dataset.stamp && !waiting) visit(location.href);
    } catch {
      showLost();
    }
  }
  setTimeout(watch, POLL_MS);
}

listenForKeys(() => waiting > 0);
setTimeout(watch, POLL_MS);
