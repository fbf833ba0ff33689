// Brings a passage and its twin to the same height in their panes.
const count = document.querySelectorAll("mark").length / 2;
let current = 0;

function heightOf(mark) {
  return mark.getBoundingClientRect().top - mark.closest(".pane").getBoundingClientRect().top;
}

function show(number, height) {
  current = number;
  for (const mark of document.querySelectorAll(".current")) mark.classList.remove("current");
  for (const side of ["a", "b"]) {
    const mark = document.getElementById(side + number);
    mark.classList.add("current");
    mark.closest("details").open = true;
    mark.closest(".pane").scrollTop += heightOf(mark) - height;
  }
}

const belowFileName = 48;
document.addEventListener("click", (event) => {
  const mark = event.target.closest("mark");
  if (!mark || !getSelection().isCollapsed) return;
  event.preventDefault();
  show(Number(mark.id.slice(1)), Math.max(heightOf(mark), belowFileName));
});
document.getElementById("next").onclick = () => show((current % count) + 1, belowFileName);
document.getElementById("previous").onclick = () => show(current > 1 ? current - 1 : count, belowFileName);
document.getElementById("steps").hidden = count === 0;
