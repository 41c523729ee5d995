// What the editor has typed and no file holds yet. It is kept in the browser's storage, which every tab shares,
// so it outlives a reload, a restart of the studio and the field itself.
//
// A draft is filed under its field's id: { value, name, label, isText }. One that saves itself also has
// { address, was }: the form's data-fields, and what the file held when the typing began. After a failure it
// has { failure: { message, isFinal, theirs } }.

const deckPrefix = `witchpress ${document.body.dataset.deck} `;
const prefix = `${deckPrefix}${location.pathname} `;
const unstored = new Set();

export const drafts = new Map(stored(prefix));

function stored(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => [key.slice(start.length), JSON.parse(localStorage.getItem(key))]);
  } catch {
    return [];
  }
}

// With no draft, forgets it.
export function keep(id, draft) {
  if (draft) drafts.set(id, draft);
  else drafts.delete(id);
  unstored.delete(id);
  try {
    if (draft) localStorage.setItem(prefix + id, JSON.stringify(draft));
    else localStorage.removeItem(prefix + id);
  } catch {
    if (draft) unstored.add(id);
  }
}

export function otherPagesWith(isWanted) {
  const paths = stored(deckPrefix).filter(([, draft]) => isWanted(draft)).map(([key]) => key.split(" ")[0]);
  return [...new Set(paths)].filter((path) => path !== location.pathname);
}

export function followOtherTabs(onChange) {
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(prefix)) return;
    const id = key.slice(prefix.length);
    if (newValue) drafts.set(id, JSON.parse(newValue));
    else drafts.delete(id);
    onChange(id);
  });
}

// Storage may be full or switched off. Then the browser asks before it drops the text.
addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
