// Lets a reader step through each drawn answer, a line at a time. The page is complete without this.
"use strict";

/** @param {Element} element */
function readRoute(element) {
  const labels = (element.getAttribute("data-labels") ?? "").split(";");
  const first = Number(element.getAttribute("data-first"));
  return {
    name: element.getAttribute("data-name"),
    labels,
    first,
    last: first + labels.length - 1,
    total: Number(element.getAttribute("data-total")),
    points: /** @type {SVGPolylineElement} */ (element.querySelector("polyline")).points,
    walker: /** @type {Element} */ (element.querySelector(".walker")),
  };
}

/**
 * Moves a route's marker to a line, and says where that is.
 * @param {ReturnType<typeof readRoute>} route
 * @param {number} line
 */
function walkTo(route, line) {
  const isKnown = line >= route.first && line <= route.last;
  route.walker.classList.toggle("placed", isKnown);
  if (!isKnown) return line > route.total ? `ended on line ${route.total}` : "not shown";
  const point = route.points.getItem(line - route.first);
  route.walker.setAttribute("transform", `translate(${point.x} ${point.y})`);
  return route.labels[line - route.first];
}

/** @param {Element} figure */
function addStepper(figure) {
  const routes = Array.from(figure.querySelectorAll(".route"), readRoute).reverse();
  if (routes.length === 0) return;
  const faultLine = Number(figure.getAttribute("data-fault"));
  const stepper = /** @type {HTMLElement} */ (figure.querySelector(".stepper"));
  const slider = /** @type {HTMLInputElement} */ (stepper.querySelector("input"));
  const output = /** @type {HTMLOutputElement} */ (stepper.querySelector("output"));

  // In a long answer, the two pieces on show may be from lines far apart. The student's own comes first.
  const near = routes.filter((route) => route.first <= routes[0].last && route.last >= routes[0].first);
  slider.min = String(Math.min(...near.map((route) => route.first)));
  slider.max = String(Math.max(faultLine, ...near.map((route) => route.last)));

  /** @param {number} wanted */
  function show(wanted) {
    slider.value = String(wanted);
    const line = Number(slider.value);
    const heading = line === faultLine ? `Line ${line}, the fault` : `Line ${line}`;
    const text = [heading, ...routes.map((route) => `${route.name}: ${walkTo(route, line)}`)].join("\n");
    output.value = text;
    slider.setAttribute("aria-valuetext", text);
  }

  // The markers would crowd the drawing for a reader who never steps.
  for (const use of ["focus", "input"]) slider.addEventListener(use, () => figure.classList.add("stepped"));
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  for (const button of stepper.querySelectorAll("button")) {
    button.tabIndex = -1;
    button.addEventListener("click", () => {
      show(Number(slider.value) + Number(button.dataset.by));
      slider.focus();
    });
  }
  figure.querySelector(".board")?.addEventListener("click", () => slider.focus());
  stepper.hidden = false;
  show(faultLine);
}

document.querySelectorAll("figure.maze").forEach(addStepper);

// A link to a case opens the folds around it.
function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  for (let part = target; part; part = part.parentElement) {
    if (part instanceof HTMLDetailsElement) part.open = true;
  }
  target?.scrollIntoView();
}

addEventListener("hashchange", reveal);
reveal();
