// Sorts the students by the column whose heading was pressed. Empty cells stay last either way.
const table = document.getElementById("students");
const collator = new Intl.Collator(undefined, {numeric: true});

function compare(one, other) {
  return one - other || collator.compare(one, other);
}

function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const cell of heading.parentNode.cells) cell.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const body = table.tBodies[0];
  const rows = Array.from(body.rows, row => ({row, text: row.cells[heading.cellIndex].textContent.trim()}));
  rows.sort((one, other) => (one.text === "") - (other.text === "") || sign * compare(one.text, other.text));
  body.replaceChildren(...rows.map(({row}) => row));
}

for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => sortBy(button.parentNode));
}
