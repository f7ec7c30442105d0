// Every page is drawn by the server. This sends forms without losing one's place, and adds keys, uploads and progress.
"use strict";

// It runs before the page is drawn, so that no key or click comes too early.
const said = () => document.getElementById("said");
let turn = Promise.resolve();
let waiting = 0;
let timer;
let released = Promise.resolve();

function say(words, isProblem = false) {
  said().textContent = words;
  said().className = isProblem ? "problem" : "";
  clearTimeout(timer);
  if (!isProblem) timer = setTimeout(() => (said().textContent = ""), 2500);
}

// One request after another, so that a change is saved before the click that follows it is.
function inTurn(work) {
  waiting += 1;
  document.body.setAttribute("aria-busy", "true");
  turn = turn
    .then(work)
    .catch((error) => say(error.problem ?? "The workbench does not answer. Is it still running?", true))
    .finally(() => (waiting -= 1) || document.body.removeAttribute("aria-busy"));
}

// What the user has open, is typing in and has scrolled to stays as it is.
function redraw(page) {
  const [old, fresh, active] = [document.querySelector("main"), page.querySelector("main"), document.activeElement];
  for (const each of old.querySelectorAll("details[id][open]")) page.getElementById(each.id)?.setAttribute("open", "");
  const typed = active.matches("input, textarea") && active.value !== active.defaultValue && active.type !== "checkbox";
  const [start, end] = [active.selectionStart, active.selectionEnd];
  old.replaceChildren(...fresh.childNodes);
  document.title = page.title;
  const now = active.id && document.getElementById(active.id);
  if (now && typed) now.value = active.value;
  if (now && start != null) now.setSelectionRange(start, end);
  if (now || !active.isConnected) (now || old).focus({ preventScroll: true });
}

async function load(address, options) {
  const response = await fetch(address, options);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok && !options) return location.replace(response.url);
  if (!response.ok) throw { problem: page.getElementById("problem")?.textContent };
  const [here, there] = [new URL(location), new URL(response.url)];
  const isJob = there.pathname.includes("/job/");
  if (here.pathname !== there.pathname) return here.pathname.includes("/job/") && !isJob ? location.replace(there) : location.assign(there);
  await released;
  history.replaceState(null, "", there);
  redraw(page);
  if (options && there.searchParams.has("name")) say("Saved.");
}

function send(form, submitter) {
  const address = submitter?.hasAttribute("formaction") ? submitter.formAction : form.action;
  const body = new URLSearchParams(new FormData(form, submitter));
  inTurn(() => load(address, { method: "POST", body }));
}

// To redraw under a pressed button would lose its click.
document.addEventListener("pointerdown", ({ target }) => {
  if (target.closest("a, button, summary")) {
    released = new Promise((done) => ["pointerup", "pointercancel"].forEach((end) => addEventListener(end, () => setTimeout(done), { once: true })));
  }
});

document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  event.preventDefault();
  // A second press, before the next answer is in sight, would judge one that the user has not read.
  if (!(waiting && event.target.closest(".keys"))) send(event.target, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (target.type === "file") inTurn(() => upload([...target.files].map((file) => [file.webkitRelativePath || file.name, file])));
  else if (target.isConnected && target.closest("[data-saves-itself]")) send(target.form);
});

// A link waits for what is being saved, or a download would lack it.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !waiting) return;
  event.preventDefault();
  inTurn(() => said().className || location.assign(link.href));
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.closest("input, select, textarea")) return;
  if (/^[a-z]$/i.test(event.key) && !waiting) document.querySelector(`[aria-keyshortcuts="${event.key.toLowerCase()}"]`)?.click();
});

// Words that are still being typed are saved when the tab goes.
document.addEventListener("visibilitychange", () => {
  const field = document.activeElement;
  if (document.hidden && field.closest("[data-saves-itself]") && field.matches("input, textarea") && field.value !== field.defaultValue) {
    const sent = field.value.trim();
    fetch(field.form.action, { method: "POST", body: new URLSearchParams(new FormData(field.form)), keepalive: true, redirect: "manual" })
      .then((response) => response.type === "opaqueredirect" && field.form.was && (field.form.was.value = sent));
  }
});

setInterval(() => document.querySelector("[data-goes-on]") && !waiting && inTurn(() => load(location.href)), 500);

async function upload(files) {
  if (!files.length) return;
  const { id } = await (await fetch("uploads", { method: "POST" })).json();
  for (const [done, [name, file]] of files.entries()) {
    say(`Bringing file ${done + 1} of ${files.length}.`);
    if (file.size > 250e6) throw { problem: `${name} is over 250 MB, the most that psvgraph reads.` };
    const response = await fetch(`uploads/${id}?name=${encodeURIComponent(name)}`, { method: "PUT", body: file });
    if (!response.ok) throw await response.json();
  }
  say("Reading it.");
  location.assign(`plan/${id}`);
}

async function filesIn(entry) {
  if (entry.isFile) return [[entry.fullPath, await new Promise((...ends) => entry.file(...ends))]];
  const [reader, found] = [entry.createReader(), []];
  for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    for (const each of some) found.push(...(await filesIn(each)));
  }
  return found;
}

for (const kind of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(kind, (event) => {
    const place = document.getElementById("drop");
    if (!place) return;
    event.preventDefault();
    place.classList.toggle("over", kind === "dragover");
    if (kind !== "drop") return;
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const dropped = items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
    inTurn(async () => upload((await Promise.all(dropped.map(([entry, file]) => (entry ? filesIn(entry) : [[file.name, file]])))).flat()));
  });
}
