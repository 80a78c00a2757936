// Steps through a figure whose parts appear in turn. It is put into the page as it stands, so its
// types are in comments, where the type checker reads them.

const MILLISECONDS_A_STEP = 1200;
/** A figure is shrunk to fit unless that would leave it smaller than this. */
const MIN_FIT = 0.6;

/** @param {string} id @returns {HTMLElement} */
function part(id) {
  return document.getElementById(id) ?? document.createElement("span");
}

const viewport = part("viewport");
const list = part("steps");
const scrub = /** @type {HTMLInputElement} */ (part("scrub"));
const steps = [...list.querySelectorAll("li")];
const groups = [...viewport.querySelectorAll("g")];
let current = 0;
let timer = 0;

/** Scrolls a box, and not the page, until `inner` is in it. @param {Element} box @param {Element} inner */
function reveal(box, inner) {
  const outside = box.getBoundingClientRect();
  const inside = inner.getBoundingClientRect();
  if (inside.left < outside.left || inside.right > outside.right) {
    box.scrollLeft += (inside.left + inside.right - outside.left - outside.right) / 2;
  }
  if (inside.top < outside.top || inside.bottom > outside.bottom) {
    box.scrollTop += (inside.top + inside.bottom - outside.top - outside.bottom) / 2;
  }
}

/** @param {number} wanted */
function show(wanted) {
  steps[current]?.removeAttribute("aria-current");
  current = Math.max(0, Math.min(steps.length - 1, wanted));
  const step = steps[current];
  if (!step) return;
  step.setAttribute("aria-current", "step");
  part("sentence").textContent = `${current + 1}/${steps.length}. ${step.textContent}`;
  scrub.value = String(current);
  for (const group of groups) {
    const { ahead, from, until, spot } = group.dataset;
    if (ahead) group.classList.toggle("ahead", current < Number(ahead));
    if (from) group.classList.toggle("off", current < Number(from) || current >= Number(until));
    if (spot && !group.classList.toggle("off", spot !== step.dataset.node)) reveal(viewport, group);
  }
  reveal(list, step);
}

/** @param {boolean} playing */
function play(playing) {
  clearInterval(timer);
  const advance = () => (current + 1 < steps.length ? show(current + 1) : play(false));
  timer = playing ? setInterval(advance, MILLISECONDS_A_STEP) : 0;
  part("play").setAttribute("aria-pressed", String(playing));
}

/** @param {number} step */
function go(step) {
  play(false);
  show(step);
}

/** @param {boolean} fitted */
function fit(fitted) {
  part("fit").setAttribute("aria-pressed", String(viewport.classList.toggle("fit", fitted)));
  show(current);
}

function nextCut() {
  const cut = steps.findIndex((step, index) => index > current && "cut" in step.dataset);
  go(cut < 0 ? steps.length : cut);
}

part("first").onclick = () => go(0);
part("back").onclick = () => go(current - 1);
part("next").onclick = () => go(current + 1);
part("cut").onclick = nextCut;
part("last").onclick = () => go(steps.length);
part("fit").onclick = () => fit(!viewport.classList.contains("fit"));
part("play").onclick = () => {
  if (current === steps.length - 1) show(0);
  play(timer === 0);
};
scrub.oninput = () => go(Number(scrub.value));
for (const [index, step] of steps.entries()) step.onclick = () => go(index);
document.onkeydown = (event) => {
  const step = {
    ArrowLeft: current - 1,
    ArrowRight: current + 1,
    Home: 0,
    End: steps.length,
  }[event.key];
  if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(step);
};

scrub.max = String(steps.length - 1);
part("controls").hidden = false;
play(false);
fit(Math.min(viewport.clientWidth / viewport.scrollWidth, viewport.clientHeight / viewport.scrollHeight) >= MIN_FIT);
