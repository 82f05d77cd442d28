// Plays back the timetables that Skulker worked out. There is no geometry here.

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const [take, play, scrubber, clock, speed, zoom] = ["take", "play", "scrubber", "clock", "speed", "zoom"].map(byId);

const sprites = JSON.parse(byId("sprites").textContent).map((timetable, index) => ({
  ...timetable,
  element: byId(`sprite-${index}`),
  mask: byId(`mask-${index}`),
}));

let now = 0;
// The pending animation frame, while playing.
let frame = null;

const chosen = () => take.selectedOptions[0].dataset;
const duration = () => Number(chosen().duration);
const inTicks = () => "ticks" in chosen();

// The last of some rows, which rise in time, that has begun by `time`.
function rowAt(rows, time) {
  let [low, high] = [0, rows.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (rows[middle][0] <= time) low = middle;
    else high = middle;
  }
  return low;
}

function poseAt(keys, time) {
  const index = rowAt(keys, time);
  const [from, to] = [keys[index], keys[index + 1] ?? keys[index]];
  const share = to[0] > from[0] ? (time - from[0]) / (to[0] - from[0]) : 0;
  return [1, 2, 3].map((column) => from[column] + (to[column] - from[column]) * share);
}

// Writing an attribute repaints, even with the value that it has.
function update(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function place(sprite, time) {
  const isShown = sprite.shown.some(
    ([number, from, until]) => number === take.selectedIndex && from <= time && time < (until ?? Infinity),
  );
  update(sprite.element, "display", isShown ? "inline" : "none");
  if (!isShown) return;
  const inRound = sprite.period ? time % sprite.period : time;
  if (sprite.keys.length) {
    const [x, y, angle] = poseAt(sprite.keys, inRound);
    update(sprite.element, "transform", `translate(${x} ${y}) rotate(${sprite.turns ? angle : 0})`);
  }
  if (sprite.mask) update(sprite.mask, "d", sprite.masks[rowAt(sprite.masks, inRound)][1]);
}

function show(time) {
  now = Math.min(Math.max(time, 0), duration());
  scrubber.value = now;
  // The scrubber rounds, and would stop just short of what happens at the very end.
  if (duration() - now < 1e-9) now = duration();
  const shown = inTicks() ? Math.floor(now) : now;
  clock.textContent = inTicks() ? `tick ${shown} / ${duration()}` : `${now.toFixed(2)} / ${duration().toFixed(2)} s`;
  scrubber.setAttribute("aria-valuetext", clock.textContent);
  for (const sprite of sprites) place(sprite, shown);
  for (const button of all("[data-time]")) button.parentElement.classList.toggle("past", button.dataset.time <= now);
}

function pause() {
  cancelAnimationFrame(frame);
  frame = null;
  play.textContent = "Play";
}

function resume() {
  if (now >= duration()) show(0);
  play.textContent = "Pause";
  let before;
  const advance = (stamp) => {
    // A tab that was hidden goes on from where it was.
    const seconds = Math.min((stamp - (before ?? stamp)) / 1000, 0.25);
    before = stamp;
    show(now + seconds * speed.value * chosen().rate);
    if (now < duration()) frame = requestAnimationFrame(advance);
    else pause();
  };
  frame = requestAnimationFrame(advance);
}

function seek(time) {
  pause();
  show(time);
}

const toggle = () => (frame === null ? resume() : pause());

function beginTake() {
  scrubber.max = duration();
  play.disabled = scrubber.disabled = duration() === 0;
  for (const list of all("[data-take]")) list.hidden = Number(list.dataset.take) !== take.selectedIndex;
  seek(0);
}

function showMap() {
  const name = document.querySelector("[name=map]:checked")?.value;
  for (const layer of all("[data-map]")) update(layer, "display", layer.dataset.map === name ? "inline" : "none");
  for (const key of all("[data-key]")) key.hidden = key.dataset.key !== name;
}

take.addEventListener("change", beginTake);
play.addEventListener("click", toggle);
scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
zoom.addEventListener("click", () => zoom.setAttribute("aria-pressed", byId("viewport").classList.toggle("full")));
for (const choice of all("[name=map]")) choice.addEventListener("change", showMap);
for (const button of all("[data-time]")) button.addEventListener("click", () => seek(Number(button.dataset.time)));
document.addEventListener("keydown", (event) => {
  if (event.target !== document.body && event.target !== scrubber) return;
  const step = inTicks() ? 1 : event.shiftKey ? 0.01 : 0.1;
  const action = { " ": toggle, ArrowLeft: () => seek(now - step), ArrowRight: () => seek(now + step) }[event.key];
  if (!action || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
});

beginTake();
showMap();
