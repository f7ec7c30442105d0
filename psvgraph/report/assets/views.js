// The address says what is shown: a part of the report, or a view of the answers.
const report = document.getElementById("report");
const links = () => [...document.querySelectorAll("a[href]")];
let typing = false;
history.scrollRestoration = "manual";

function remember(focused) {
  const open = [...document.querySelectorAll("details")].map((each) => each.open);
  history.replaceState({ top: scrollY, open, shown: list.children.length || PAGE, link: focused && links().indexOf(focused) }, "");
}

function showPart(target) {
  const isPair = target?.matches(".pairs details");
  for (const edge of document.querySelectorAll(".graph a")) edge.classList.toggle("chosen", edge.getAttribute("href") === location.hash);
  if (!isPair) return target?.scrollIntoView();
  for (const pair of document.querySelectorAll(".pairs details")) pair.open = pair.contains(target);
  target.querySelector("summary").focus({ preventScroll: true });
  target.scrollIntoView({ block: "nearest" });
}

function route() {
  const [place, query] = location.hash.slice(1).split(/\?(.*)/s);
  typing = false;
  panel.hidden = place !== "answers";
  report.hidden = !panel.hidden;
  if (panel.hidden) showPart(document.getElementById(place));
  else {
    showAnswers(new URLSearchParams(query));
    (query ? panel.querySelector("h2") : form.elements.q).focus({ preventScroll: true });
  }
  if (history.state) return goBackTo(history.state);
  if (!panel.hidden || !place || place === "briefing") scrollTo(0, 0);
}

// The browser then jumps to the element that the address names, so this is done once more after that.
function goBackTo({ top, open, link }) {
  document.querySelectorAll("details").forEach((each, at) => (each.open = open[at]));
  const restore = () => {
    links()[link]?.focus({ preventScroll: true });
    scrollTo(0, top);
  };
  restore();
  requestAnimationFrame(restore);
}

// One search is one step back, however many keys it took.
form.addEventListener("input", ({ target }) => {
  const view = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  if (!Number(view.get("point")) || isTopic(view.get("point") - 1)) view.delete("says");
  if (!view.has("concept")) view.delete("stance");
  history[typing && target.name === "q" ? "replaceState" : "pushState"](null, "", `#answers?${view}`);
  typing = target.name === "q";
  showAnswers(view);
});
form.addEventListener("submit", (event) => event.preventDefault());

// A bar opens what the link beside it does.
document.addEventListener("click", (event) => {
  const followed = event.target.closest('a[href^="#"]') ?? event.target.closest(".meter")?.parentElement.querySelector("a");
  if (!followed || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  remember(followed);
  const address = followed.getAttribute("href");
  history[address === location.hash ? "replaceState" : "pushState"](null, "", address);
  route();
  const section = document.getElementById(address.slice(1));
  if (panel.hidden && !section.matches("details")) Object.assign(section, { tabIndex: -1 }).focus({ preventScroll: true });
});
addEventListener("popstate", route);
addEventListener("beforeunload", () => remember(document.activeElement));
document.querySelector("nav .search").href = "#answers";
if (location.hash || history.state) route();

// Paper cannot be clicked, so print what is folded away.
let beforePrint;
addEventListener("beforeprint", () => {
  beforePrint ??= { folded: [...document.querySelectorAll("details:not([open])")], shown: list.children.length };
  for (const details of beforePrint.folded) details.open = true;
  if (!panel.hidden) showFirst(Math.max(MOST_PRINTED, beforePrint.shown));
});
addEventListener("afterprint", () => {
  for (const details of beforePrint.folded) details.open = false;
  showFirst(beforePrint.shown);
  beforePrint = undefined;
});
