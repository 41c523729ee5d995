// Shows in each field what was typed there, and under it whether that is saved.
import { drafts, keep, otherPagesWith } from "./drafts.js";

export const marks = new Map(); // By a field's id: "saving", "saved", or why its form was refused.

export const byId = (id) => document.getElementById(id);
export const isField = (element) => element.matches?.("form[method=post] :is(input, select, textarea)[id]");
export const fieldsOf = (form) => [...form.querySelectorAll("input, select, textarea")].filter(isField);
export const savesItself = (field) => field.form.hasAttribute("data-saves");
export const valueOf = (field) => (field.type === "checkbox" ? (field.checked ? "on" : "") : field.value);

// What the server drew, which is what the file holds.
export function drawnValue(field) {
  if (field.type === "checkbox") return field.defaultChecked ? "on" : "";
  if (field.tagName !== "SELECT") return field.defaultValue;
  return (field.querySelector("[selected]") ?? field.options[0]).value;
}

export function noteTyping(field, extra = {}) {
  const { id, name, form } = field;
  const value = valueOf(field);
  if (marks.get(id) !== "saving") marks.delete(id);
  if (field.type === "file") return;
  if (value === drawnValue(field) && !marks.has(id)) return keep(id, null);
  const label = [field.labels[0]?.textContent.trim(), form.dataset.about].filter(Boolean).join(" · ");
  const isText = field.tagName !== "SELECT" && field.type !== "checkbox";
  const saving = savesItself(field) && { address: form.dataset.fields, was: drafts.get(id)?.was ?? drawnValue(field) };
  keep(id, { value, name, label, isText, ...saving, ...extra });
}

export function fill(field) {
  const value = drafts.get(field.id)?.value ?? drawnValue(field);
  if (valueOf(field) === value) return;
  if (field.type === "checkbox") field.checked = Boolean(value);
  else field.value = value;
}

export function reveal(element) {
  for (let holder = element; (holder = holder.parentElement?.closest("details")); ) holder.open = true;
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// A kind, its words, and its buttons.
function stateOf(id) {
  const [draft, mark] = [drafts.get(id), marks.get(id)];
  if (mark === "saving") return ["saving", "Saving…"];
  if (draft?.failure) {
    const retry = draft.failure.theirs === undefined ? "Try again" : "Keep mine";
    return ["failed", `Not saved. ${draft.failure.message}`, { retry, discard: "Discard" }];
  }
  if (mark && mark !== "saved") return ["failed", `Not saved. ${mark}`];
  if (draft?.address) return ["unsaved", "Not saved yet", { retry: "Save", discard: "Discard" }];
  if (draft) return ["unsaved", "Not saved yet", byId(id) ? {} : { discard: "Discard" }];
  return mark ? ["saved", "Saved"] : ["", ""];
}

function showState(line, id) {
  const [kind, words, buttons = {}] = stateOf(id);
  if (line.dataset.state === kind && line.firstChild?.data === words) return;
  Object.assign(line.dataset, { state: kind, of: id });
  const tabIndex = kind === "unsaved" && byId(id) ? -1 : 0; // Tab itself saves the field, and goes to the next.
  const made = Object.entries(buttons).map(([value, label]) => make("button", { type: "button", value, tabIndex }, label));
  line.replaceChildren(words, ...made);
  byId(id)?.setAttribute("aria-invalid", kind === "failed");
}

// Text whose field has left the page, as when its claim is removed in a text editor, stays in view here.
function showStrays() {
  const strays = [...drafts].filter(([id, draft]) => !byId(id) && (draft.isText || draft.address));
  // An unsaved name to mask matters to a build from any page. A half-written claim is only recalled at home.
  const elsewhere = otherPagesWith((draft) => draft.address || (draft.isText && location.pathname === "/"));
  const contents = JSON.stringify([strays.map(([id, draft]) => [id, draft.value]), elsewhere]);
  const tray = byId("strays");
  if (tray.contents !== contents) {
    tray.contents = contents;
    tray.replaceChildren(
      ...strays.map(([id, { label, value }]) =>
        make("div", { className: "field" },
          make("label", {}, `What you typed is kept here: ${label}`, make("textarea", { value, readOnly: true, rows: 2 })),
          make("p", { className: "state", id: `${id}-state` }))),
      ...elsewhere.map((href) =>
        make("p", {}, "Something you typed is not saved yet, on ", make("a", { href }, decodeURIComponent(href)))),
    );
  }
}

export function showStates() {
  showStrays();
  for (const line of document.querySelectorAll(".state")) showState(line, line.id.replace(/-state$/, ""));
  const failed = [...drafts.values()].filter((draft) => draft.failure).length;
  byId("unsaved").textContent = failed ? `${failed} not saved` : "";
}
