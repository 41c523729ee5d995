// The one way of saving. A field in a data-saves form is sent alone; any other form is sent by its button.
import { drafts, keep } from "./drafts.js";
import { ask, draw, followKeys, inTurn, showNews } from "./drawing.js";
import { byId, drawnValue, fieldsOf, fill, marks, showStates, valueOf } from "./fields.js";

const sending = new Set();
export const isDeciding = () => sending.size > 0;

// A refused value is sent again only if the editor insists, and then it replaces what was saved elsewhere.
export function saveField(id, insists = false) {
  const current = followKeys();
  if (drafts.has(id)) inTurn(() => saveDraft(current(id), insists));
}

export function retryAfterTrouble() {
  for (const [id, { failure }] of drafts) if (failure && !failure.isFinal) saveField(id);
}

async function saveDraft(oldId, insists) {
  const sent = drafts.get(oldId);
  if (!sent?.address || (sent.failure?.isFinal && !insists)) return;
  const fields = new URLSearchParams(sent.address);
  fields.set("only", sent.name);
  fields.set(sent.name, sent.value);
  fields.set("was", sent.failure?.theirs ?? sent.was);
  const current = followKeys();
  marks.set(oldId, "saving");
  showStates();
  const answer = await ask(location.href, fields);
  marks.delete(oldId);
  const id = current(oldId);
  const draft = drafts.get(id);
  const redrawn = answer.page?.getElementById(id);
  if (draft?.value === sent.value) {
    const { ok, message, isFinal, theirs } = answer;
    keep(id, ok ? null : { ...draft, failure: { message, isFinal, theirs } });
    if (ok) marks.set(id, "saved");
  } else if (draft && answer.ok) {
    keep(id, { ...draft, was: redrawn ? drawnValue(redrawn) : sent.value }); // More was typed meanwhile.
  }
  draw(answer, id);
}

// Returns the label of a field of this claim that could not be saved.
async function saveAllDrafts(claim) {
  const current = followKeys();
  for (const id of [...drafts.keys()]) await saveDraft(current(id), false);
  return claim && [...drafts.values()].find((draft) => draft.address?.includes(current(claim)))?.label;
}

export function sendForm(form, button) {
  const typed = new Map(fieldsOf(form).map((field) => [field, valueOf(field)]));
  if (typed.size && sending.has(form)) return; // A second Enter must not add the same thing twice.
  const fields = new FormData(form, button);
  const address = [form.dataset.fields, button?.dataset.fields].filter(Boolean).join("&");
  const current = followKeys();
  sending.add(form);
  inTurn(async () => {
    try {
      const unsaved = await saveAllDrafts(new URLSearchParams(current(address)).get("claim"));
      if (unsaved) return showNews(`Nothing was done, because this is not saved: ${unsaved}. Mend or discard it.`, true);
      for (const [name, value] of new URLSearchParams(current(address))) fields.set(name, value);
      fields.set("revision", document.body.dataset.revision);
      await post(form, fields, typed);
    } finally {
      sending.delete(form);
    }
  });
}

async function post(form, fields, typed) {
  marks.clear();
  for (const [field, value] of typed) {
    if (drafts.has(field.id) || (field.type === "file" && value)) marks.set(field.id, "saving");
    if (drafts.get(field.id)?.markup) fields.set("markup", drafts.get(field.id).markup);
  }
  showStates();
  const answer = await ask(form.getAttribute("action") ?? location.href, fields);
  const filled = [...marks.keys()];
  marks.clear();
  for (const [field, value] of typed) {
    const isAtFault = field.name === answer.field;
    // A refused file is let go, or it would be refused again with whatever is tried next.
    if (field.type === "file" && (answer.ok || isAtFault || typed.size === 1)) field.value = "";
    if (answer.ok && valueOf(field) === value) {
      keep(field.id, null);
      fill(field);
    } else if (!answer.ok && (answer.field ? isAtFault : field.id === filled[0])) {
      marks.set(field.id, answer.message);
    }
  }
  if (answer.ok && form.hasAttribute("data-closes")) form.closest("details").open = false;
  draw(answer);
}

export function discard(id) {
  if (drafts.get(id)?.failure?.isFinal) showNews("Discarded. The file is as it was.", false);
  keep(id, null);
  if (byId(id)) fill(byId(id));
  showStates();
}
