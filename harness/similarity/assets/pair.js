// Brings a passage and its twin to the same height in their panes.
const count = document.querySelectorAll("mark").length / 2;
let current = 0;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element} mark */
const paneOf = (mark) => /** @type {Element} */ (mark.closest(".pane"));

/** @param {Element} mark */
function heightOf(mark) {
  return mark.getBoundingClientRect().top - paneOf(mark).getBoundingClientRect().top;
}

/** @param {number} number @param {number} height */
function show(number, height) {
  current = number;
  for (const mark of document.querySelectorAll(".current")) mark.classList.remove("current");
  for (const side of ["a", "b"]) {
    const mark = byId(side + number);
    mark.classList.add("current");
    mark.closest("details")?.setAttribute("open", "");
    paneOf(mark).scrollTop += heightOf(mark) - height;
  }
}

const belowFileName = 48;
document.addEventListener("click", (event) => {
  const mark = event.target instanceof Element && event.target.closest("mark");
  if (!mark || !getSelection()?.isCollapsed) return;
  event.preventDefault();
  show(Number(mark.id.slice(1)), Math.max(heightOf(mark), belowFileName));
});
byId("next").onclick = () => show((current % count) + 1, belowFileName);
byId("previous").onclick = () => show(current > 1 ? current - 1 : count, belowFileName);
byId("steps").hidden = count === 0;
