// The saved page beside the queue. It follows the claim in focus, and offers to quote what is selected in it.
import { byId } from "./fields.js";

const on = (event, listener) => document.addEventListener(event, listener);
const marksOf = (claim) => [...document.querySelectorAll(`[data-claim="${claim.id.replace("claim-", "")}"]`)];
const claimInFocus = () => document.activeElement?.closest(".claim");

function follow() {
  const [claim, text] = [claimInFocus(), byId("page-text")];
  if (!claim || !text) return;
  const marks = marksOf(claim);
  for (const mark of text.querySelectorAll("[aria-current]")) mark.removeAttribute("aria-current");
  for (const mark of marks) mark.setAttribute("aria-current", "true");
  if (!marks.length) return turnToPageOf(claim);
  // Not scrollIntoView, which would move the queue too.
  const [box, frame] = [marks[0].getBoundingClientRect(), text.getBoundingClientRect()];
  if (box.top < frame.top || box.bottom > frame.bottom) text.scrollTop += box.top - frame.top - frame.height / 3;
}

function turnToPageOf(claim) {
  const { tab } = claim.dataset;
  if (tab && tab !== byId("saved-page").dataset.page) document.querySelector(`a[data-tab="${CSS.escape(tab)}"]`)?.click();
}

// Each stretch that has words in the selection, with where those begin and end in the snapshot.
function selectedStretches(range) {
  const stretches = [...byId("page-text").querySelectorAll("[data-at]")].filter((each) => range.intersectsNode(each));
  return stretches.flatMap((stretch) => {
    const { firstChild: node, textContent: text } = stretch;
    const from = node === range.startContainer ? range.startOffset : 0;
    const to = node === range.endContainer ? range.endOffset : text.length;
    if (!text.slice(from, to).trim()) return [];
    // The server counts an emoji as one character, and a browser as two.
    const [start, end] = [from, to].map((offset) => Number(stretch.dataset.at) + [...text.slice(0, offset)].length);
    return [{ stretch, start, end }];
  });
}

function offer() {
  const button = byId("quote-offer")?.querySelector("button");
  if (!button) return;
  const selection = getSelection();
  const isOnPage = !selection.isCollapsed && byId("page-text").contains(selection.anchorNode);
  const selected = isOnPage ? selectedStretches(selection.getRangeAt(0)) : [];
  button.hidden = button.disabled = !selected.length;
  if (!selected.length) return;
  const live = selected.filter(({ stretch }) => stretch.matches(".draft, .verified"));
  const claims = new Set(live.map(({ stretch }) => stretch.dataset.claim)).size;
  const label = ["Make a claim of this", "Make this the claim's words"][claims] ?? `Join ${claims} claims as this`;
  button.firstChild.textContent = label;
  button.dataset.fields = new URLSearchParams({ start: selected[0].start, end: selected.at(-1).end });
}

export function watchSavedPage(showAll) {
  on("selectionchange", offer);
  on("drawn", offer);
  for (const event of ["focusin", "drawn"]) on(event, follow);
  on("mousedown", (event) => event.target.closest("#quote-offer button") && event.preventDefault()); // Keeps the selection.
  on("submit", ({ target }) => target.id === "quote-form" && setTimeout(() => getSelection().removeAllRanges()));
  on("click", async ({ target }) => {
    const key = target.closest("#page-text mark")?.dataset.claim;
    if (!key || !getSelection().isCollapsed) return;
    if (!byId(`claim-${key}`)) await showAll();
    const claim = byId(`claim-${key}`);
    if (claim?.closest("details")) claim.closest("details").open = true;
    claim?.focus();
  });
  offer();
}
