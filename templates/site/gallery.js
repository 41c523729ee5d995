{# Searches, sorts and filters the gallery. The table is the data, and the cards follow its order.
   The choices go in the address, so that Back and a shared link both keep them. #}
const form = document.querySelector(".controls");
const gallery = document.querySelector(".gallery");
const table = document.querySelector(".numbers");
const body = table.querySelector("tbody");
const heads = [...table.querySelectorAll("[data-sort]")];
const fields = [...form.querySelectorAll("[name]")];
const fold = text => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const compare = new Intl.Collator("en", { numeric: true }).compare;

const cards = [...body.rows].map((row, index) => {
  const card = {
    row,
    item: gallery.children[index],
    name: row.querySelector("a").textContent,
    number: Number(row.dataset.number) || Number.MAX_VALUE,
    text: fold([row.dataset.id, row.cells[0].textContent, row.querySelector(".power").textContent].join(" ")),
  };
  for (const head of heads.slice(1)) card[head.dataset.sort] = Number(row.cells[head.cellIndex].textContent);
  return card;
});

function matches(card, choice) {
  return fold(choice.q).split(/\s+/).every(word => card.text.includes(word))
    && (!choice.affinity || card.row.className === choice.affinity)
    && (!choice.power || card.row.dataset.power === choice.power)
    && (!choice.set || JSON.parse(card.row.dataset.sets).includes(choice.set));
}

let order;
function sortBy(wanted) {
  if (wanted === order) return;
  order = wanted;
  const key = wanted.replace("-", "") || "name";
  const sign = wanted.startsWith("-") ? -1 : 1;
  cards.sort((a, b) => sign * (key === "name" ? compare(a.name, b.name) : a[key] - b[key]) || compare(a.name, b.name));
  gallery.append(...cards.map(card => card.item));
  body.append(...cards.map(card => card.row));
  for (const head of heads) {
    head.setAttribute("aria-sort", head.dataset.sort !== key ? "none" : sign < 0 ? "descending" : "ascending");
  }
}

function show() {
  const choice = Object.fromEntries(fields.map(field => [field.name, field.value]));
  sortBy(choice.sort);
  for (const card of cards) card.item.hidden = card.row.hidden = !matches(card, choice);
  const count = cards.filter(card => !card.row.hidden).length;
  gallery.hidden = choice.view === "table";
  table.hidden = !gallery.hidden;
  form.querySelector("[role=status]").textContent = count ? `Showing ${count} of ${cards.length}.` : "No Witch on file matches.";
  form.querySelector("[type=reset]").hidden = count === cards.length;
  const query = String(new URLSearchParams(Object.entries(choice).filter(([, value]) => value)));
  history.replaceState(null, "", location.pathname + (query && "?" + query) + location.hash);
}

for (const head of heads) {
  const button = document.createElement("button");
  const key = head.dataset.sort;
  const [first, second] = key === "name" ? ["", "-name"] : ["-" + key, key];
  button.append(...head.childNodes);
  head.append(button);
  button.onclick = () => {
    form.elements.sort.value = order === first ? second : first;
    show();
  };
}
form.oninput = show;
form.onsubmit = event => event.preventDefault();
form.onreset = event => {
  event.preventDefault();
  for (const field of fields) if (!["sort", "view"].includes(field.name)) field.value = "";
  show();
  fields[0].focus();
};

const asked = new URLSearchParams(location.search);
for (const field of fields) {
  field.value = asked.get(field.name) ?? "";
  if (field.selectedIndex < 0) field.value = "";
}
form.hidden = false;
show();

{# A card whose address names only the site's folder ends in its id. #}
const named = [...document.querySelectorAll("li[id], li [id]")].find(item => location.hash === "#" + encodeURIComponent(item.id));
if (named) location.replace(named.closest("li").querySelector("a").href);
