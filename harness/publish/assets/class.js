// Sorts and filters the students, and remembers both for as long as the tab is open. The page is complete without this.
"use strict";

const table = /** @type {HTMLTableElement} */ (document.getElementById("students"));
const frame = /** @type {HTMLElement} */ (table.parentElement);
const headings = Array.from(table.rows[0].cells);
const filter = /** @type {HTMLFormElement} */ (document.getElementById("filter"));
const words = /** @type {HTMLInputElement} */ (filter.elements.namedItem("words"));
const tag = /** @type {HTMLSelectElement} */ (filter.elements.namedItem("tag"));
const count = /** @type {HTMLOutputElement} */ (filter.elements.namedItem("count"));
const collator = new Intl.Collator(undefined, {numeric: true});
let order = {column: -1, sign: 1};

// So that "nunez" finds "Núñez".
/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const students = Array.from(table.tBodies[0].rows, (row) => ({
  row,
  tags: (row.dataset.tags ?? "").split(" "),
  text: plain([0, 3, 4].map((column) => row.cells[column].textContent).join(" ")),
}));

// What a cell shows below its points is left out.
/** @param {Element} cell */
function valueOf(cell) {
  return (cell.classList.contains("number") ? cell.firstChild : cell)?.textContent?.trim() ?? "";
}

// Empty cells stay last either way.
function sort() {
  const {column, sign} = order;
  for (const heading of headings) heading.removeAttribute("aria-sort");
  if (!headings[column]) return;
  headings[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const rows = students.map(({row}) => ({row, text: valueOf(row.cells[column])}));
  /** @param {string} one @param {string} other */
  const compare = (one, other) => Number(one) - Number(other) || collator.compare(one, other);
  rows.sort((one, other) => Number(!one.text) - Number(!other.text) || sign * compare(one.text, other.text));
  table.tBodies[0].replaceChildren(...rows.map(({row}) => row));
}

function narrow() {
  const wanted = plain(words.value).split(/[\s,]+/);
  for (const {row, tags, text} of students) {
    row.hidden = (tag.value !== "" && !tags.includes(tag.value)) || !wanted.every((word) => text.includes(word));
  }
  count.value = `Showing ${students.filter(({row}) => !row.hidden).length} of ${students.length}`;
}

function remember() {
  const view = {order, words: words.value, tag: tag.value, top: frame.scrollTop, left: frame.scrollLeft};
  sessionStorage.setItem(location.pathname, JSON.stringify(view));
}

function recall() {
  const view = JSON.parse(sessionStorage.getItem(location.pathname) ?? "null");
  if (!view) return;
  order = view.order;
  words.value = view.words;
  tag.value = view.tag;
  if (tag.selectedIndex < 0) tag.value = "";
  sort();
  narrow();
  frame.scrollTo(view.left, view.top);
}

headings.forEach((heading, column) => heading.querySelector("button")?.addEventListener("click", () => {
  order = {column, sign: order.column === column ? -order.sign : 1};
  sort();
}));

for (const link of document.querySelectorAll("[data-show]")) {
  link.addEventListener("click", () => {
    words.value = "";
    tag.value = link.getAttribute("data-show") ?? "";
    narrow();
  });
}

filter.addEventListener("input", narrow);
filter.addEventListener("submit", (event) => event.preventDefault());
filter.hidden = false;
narrow();

// Last, since a browser may be set to refuse all storage.
recall();
addEventListener("pagehide", remember);
