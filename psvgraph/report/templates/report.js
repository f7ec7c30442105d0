"use strict";
// Users' text goes into the page through `append` alone, so it is never read as HTML.
const PAGE = 10;
let data;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function argumentItem([row, value, percent, quote, link], [no, yes]) {
  const [id, text] = data.arguments[row];
  const words = element("p", "", text);
  words.dir = "auto";
  const facts = [`#${id}`];
  if (value) {
    const sentence = quote ?? text;
    const start = text.indexOf(sentence);
    words.replaceChildren(text.slice(0, start), element("mark", "", sentence), text.slice(start + sentence.length));
    facts.push(`${value > 0 ? yes : no}, ${percent}% sure`, link ?? "Not named in the text");
  }
  return element("li", "", words, element("p", "small", facts.filter(Boolean).join(" · ")));
}

function stanceList(title, entries, open, words = ["against", "for"]) {
  const list = element("ol", "");
  const more = element("button", "link", "Show more");
  const showMore = () => {
    const items = entries.slice(list.children.length, list.children.length + PAGE).map((entry) => argumentItem(entry, words));
    list.append(...items);
    more.hidden = list.children.length === entries.length;
    return items[0];
  };
  more.addEventListener("click", () => {
    const first = showMore();
    first.tabIndex = -1;
    first.focus();
  });
  showMore();
  const count = `${entries.length.toLocaleString("en")} argument${entries.length === 1 ? "" : "s"}`;
  const details = element("details", "", element("summary", "", `${title}: ${count}`), list, more);
  details.open = open;
  return details;
}

function evidencePanel(concept, group) {
  data ??= JSON.parse(document.getElementById("evidence").textContent);
  const silent = new Set(data.groups[group]);
  const stances = data.stances[concept].filter(([row]) => silent.delete(row));
  const lists = [
    ["Against", stances.filter((entry) => entry[5] && entry[1] < 0), true],
    ["For", stances.filter((entry) => entry[5] && entry[1] > 0), true],
    ["Unsure or only implied, so not counted", stances.filter((entry) => !entry[5]), false],
    ["No stance", [...silent].map((row) => [row, 0]), false],
  ];
  return element("div", "evidence", ...lists.filter((list) => list[1].length).map((list) => stanceList(...list)));
}

function toggleBar(bar) {
  const opening = bar.getAttribute("aria-expanded") === "false";
  bar.setAttribute("aria-expanded", opening);
  if (opening) bar.after(evidencePanel(bar.closest(".concept").dataset.concept, bar.dataset.group));
  else bar.nextElementSibling.remove();
}

function pointPanel(point) {
  data ??= JSON.parse(document.getElementById("evidence").textContent);
  if (point === undefined) return element("div", "evidence", stanceList("No point", data.pointless.map((row) => [row, 0]), true));
  const lists = [["Make it", 1], ["Deny it", -1]].map(([title, value]) => [title, data.points[point].filter((entry) => entry[1] === value)]);
  return element("div", "evidence", ...lists.filter((list) => list[1].length).map((list) => stanceList(...list, true, ["denies it", "makes it"])));
}

function togglePoint(button) {
  const opening = button.getAttribute("aria-expanded") === "false";
  button.setAttribute("aria-expanded", opening);
  if (opening) button.parentElement.after(pointPanel(button.dataset.point));
  else button.parentElement.nextElementSibling.remove();
}

function showPair(target) {
  for (const edge of document.querySelectorAll(".graph a")) edge.classList.toggle("chosen", edge.getAttribute("href") === target);
  for (const pair of document.querySelectorAll(".pairs details")) pair.open = `#${pair.id}` === target;
  const pair = document.querySelector(target);
  pair.querySelector("summary").focus({ preventScroll: true });
  pair.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", (event) => {
  const bar = event.target.closest(".tally");
  const edge = event.target.closest(".graph a");
  if (bar) toggleBar(bar);
  if (event.target.matches(".said")) togglePoint(event.target);
  if (edge) {
    event.preventDefault();
    showPair(edge.getAttribute("href"));
  }
});

// Paper cannot be clicked, so print what is folded away.
let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll(".rest:not([open]), .pairs details:not([open])")];
  for (const details of folded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of folded) details.open = false;
});
