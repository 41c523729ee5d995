// Listens to the editor, and notices when the deck's files change. The server draws everything.
import { drafts, followOtherTabs, keep } from "./drafts.js";
import { ask, draw, followKeys, inTurn, isDrawing, showLost, showNews, waiting } from "./drawing.js";
import { byId, drawnValue, fieldsOf, fill, isField, noteTyping, reveal, savesItself, showStates } from "./fields.js";
import { listenForKeys } from "./keys.js";
import { watchSavedPage } from "./page.js";
import { discard, isDeciding, retryAfterTrouble, saveField, sendForm } from "./saving.js";

const POLL_MS = 700;
const SAVE_AFTER_MS = 500;
const SEARCH_AFTER_MS = 120;
const body = document.body;
const on = (event, listener) => document.addEventListener(event, listener);
let pause;
let pasted = null;

function visit(url) {
  const current = followKeys();
  inTurn(async () => {
    const answer = await ask(current(url));
    if (answer.ok) history.replaceState(null, "", current(url));
    draw(answer);
  });
}

function hand(file, url) {
  const download = decodeURIComponent(new URL(url).pathname.split("/").pop());
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download }).click();
  showNews(`${download} is in your downloads.`, false);
}

// Fetched here, so that the page stays if the PDF cannot be made.
function download(url) {
  inTurn(async () => {
    showNews("Making the PDF…", false);
    const { file, page } = await ask(url);
    if (file) hand(file, url);
    else if (page) byId("notice").replaceWith(page.getElementById("notice"));
  });
}

// `line` is one of a text box's, to be selected.
function goTo(field, line) {
  if (!field) return;
  reveal(field);
  field.focus();
  if (!line) return;
  const lines = field.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  field.scrollTop = (field.scrollHeight * (line - 4)) / lines.length;
}

function refresh() {
  inTurn(async () => {
    const answer = await ask(location.href);
    if (answer.file) {
      // This page said why a PDF could not be made, and now it can.
      body.dataset.stamp = "";
      byId("main").querySelector("h1").textContent = "That is mended";
      for (const line of byId("main").querySelectorAll("p:not(:last-child)")) line.remove();
      return hand(answer.file, location.href);
    }
    // A button pressed meanwhile goes first, as a decision about the page that the editor saw.
    if (!isDeciding()) draw(answer);
    if (answer.ok) retryAfterTrouble();
  });
}

async function watch() {
  if (body.dataset.stamp && !waiting && !document.hidden) {
    try {
      const stamp = await (await fetch("/stamp")).text();
      if (stamp !== body.dataset.stamp && !waiting) refresh();
    } catch {
      showLost();
    }
  }
  setTimeout(watch, POLL_MS);
}

on("input", ({ target: field }) => {
  clearTimeout(pause);
  if (field.form?.hasAttribute("data-live")) {
    const query = new URLSearchParams(new FormData(field.form));
    pause = setTimeout(visit, SEARCH_AFTER_MS, `${location.pathname}?${query}`);
  }
  if (!isField(field)) return;
  noteTyping(field, pasted?.text === field.value ? { markup: pasted.markup } : {});
  showStates();
  if (savesItself(field) && !("waits" in field.dataset)) pause = setTimeout(() => saveField(field.id), SAVE_AFTER_MS);
});

on("change", ({ target: field }) => {
  if (!isField(field) || !savesItself(field)) return;
  if (field.type === "file") return field.value && sendForm(field.form, null);
  if (!field.matches("textarea, [type=text]")) saveField(field.id); // Those are saved as they are left.
});

on("focusout", ({ target: field }) => {
  if (!isField(field) || !savesItself(field) || field.type === "file") return;
  if (!drafts.has(field.id)) fill(field);
  else if (!isDrawing) saveField(field.id);
});

on("keydown", (event) => {
  const { key, target: field, ctrlKey, metaKey, isComposing } = event;
  if (key !== "Enter" || isComposing || !isField(field) || field.type === "file") return;
  const isTextBox = field.tagName === "TEXTAREA";
  if (isTextBox ? !(ctrlKey || metaKey) : !savesItself(field)) return;
  event.preventDefault();
  if (savesItself(field)) saveField(field.id, true);
  else field.form.querySelector("button[name=do]").click();
});

on("submit", (event) => {
  event.preventDefault();
  if (event.target.hasAttribute("data-live")) document.querySelector("[data-item]")?.focus();
  else if (event.submitter) sendForm(event.target, event.submitter);
});

// Pressing Discard must not first save the field by taking the focus from it. Safari focuses no button.
on("mousedown", (event) => event.target.closest(".state button") && event.preventDefault());

on("click", (event) => {
  const [button, link] = [event.target.closest("button"), event.target.closest("a[href]")];
  // The next claim moves under the pointer, and the second click of a double one would verify it unread.
  if (event.detail > 1 && button) return event.preventDefault();
  const of = button?.closest(".state")?.dataset.of;
  if (of) return button.value === "retry" ? saveField(of, true) : discard(of);
  if (button?.id === "unsaved") return goTo(byId([...drafts].find(([, draft]) => draft.failure)[0]));
  if (!link || link.target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if ("inPlace" in link.dataset) visit(link.href);
  else if ("download" in link.dataset) download(link.href);
  else if (link.getAttribute("href").startsWith("#")) goTo(byId(link.hash.slice(1)), Number(link.dataset.line));
  else if (waiting) inTurn(() => location.assign(link.href)); // After what is being saved.
  else return;
  event.preventDefault();
});

on("paste", ({ target, clipboardData }) => {
  if (!target.matches?.("[data-keeps-markup]")) return;
  const text = clipboardData.getData("text/plain").replaceAll("\r\n", "\n");
  // Source code copied from an editor comes as markup too, and then the text is what is meant.
  pasted = { text, markup: text.trimStart().startsWith("<") ? "" : clipboardData.getData("text/html") };
});

// The footer floats over the page, which leaves room to scroll clear of it.
new ResizeObserver(([{ target }]) => {
  document.documentElement.style.setProperty("--footer", `${target.offsetHeight}px`);
}).observe(byId("footer"));

followOtherTabs((id) => {
  if (byId(id)) fill(byId(id));
  showStates();
  if (!drafts.has(id) && body.dataset.stamp && !waiting) refresh(); // The other tab has saved it.
});

for (const field of fieldsOf(document)) {
  if (drafts.get(field.id)?.value === drawnValue(field)) keep(field.id, null);
  if (drafts.has(field.id)) reveal(field);
  if (field.type !== "file") fill(field);
}
showStates();
goTo(byId(location.hash.slice(1)));
retryAfterTrouble();
// A search may have been typed before this script had loaded.
for (const field of document.querySelectorAll("[data-live] input")) {
  if (field.value !== field.defaultValue) field.dispatchEvent(new Event("input", { bubbles: true }));
}
listenForKeys(isDeciding);
watchSavedPage(() => {
  visit(document.querySelector("[id^=rest] a")?.href ?? location.href);
  return new Promise(inTurn);
});
setTimeout(watch, POLL_MS);
