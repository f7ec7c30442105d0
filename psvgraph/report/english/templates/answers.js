// The list of answers. Users' text goes into the page through `append` alone, so it is never read as HTML.
const PAGE = 50;
const MOST_PRINTED = 1000;
const panel = document.getElementById("answers");
const form = panel.querySelector("form");
const list = panel.querySelector("ol");
const more = panel.querySelector("button");
let found = { answers: [] };

const figure = (number) => number.toLocaleString("en");

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const link = (filters, text) => element("a", { href: `#answers?${new URLSearchParams(filters)}` }, text);
const separated = (parts) => parts.filter(Boolean).flatMap((part, index) => (index ? [" · ", part] : [part]));

function highlighted(text, quotes, patterns) {
  const ranges = [
    ...quotes.filter((quote) => text.includes(quote)).map((quote) => [text.indexOf(quote), quote.length, "quote"]),
    ...patterns.flatMap((pattern) => [...text.matchAll(pattern)].map((hit) => [hit.index, hit[0].length, "hit"])),
  ];
  const cuts = [...new Set([0, text.length, ...ranges.flatMap(([start, length]) => [start, start + length])])].sort((a, b) => a - b);
  return cuts.slice(0, -1).map((cut, index) => {
    const part = text.slice(cut, cuts[index + 1]);
    const kinds = ranges.filter(([start, length]) => start <= cut && cut < start + length).map((range) => range[2]);
    return kinds.length ? element("mark", { className: kinds.join(" ") }, part) : part;
  });
}

function answerItem(answer) {
  const stances = Object.values(found.stances).map((byRow) => byRow.get(answer.row)).filter(Boolean);
  const groups = answer.groups.map((group) => data().groups[group][0]);
  const side = data().sides[answer.side];
  const facts = [
    ...[...new Set([...groups, side])].filter(Boolean).map((name) => element("b", {}, name)),
    element("span", { title: answer.id }, `#${answer.id.length > 20 ? `…${answer.id.slice(-8)}` : answer.id}`),
    answer.unread ? element("b", { className: "unread" }, answer.unread === "other" ? "In a language that was not read" : "Set aside, so no model read it") : data().languages[answer.language],
    answer.confidential && element("b", { className: "unread" }, "Not to be published"),
    answer.empty && `No view: ${answer.empty}`,
    ...stances.flatMap(({ words, value, percent, counted, reason }) => [
      `${words[Number(value > 0)]}, ${percent}% sure${counted ? "" : ", not counted"}`,
      reason,
    ]),
  ];
  const points = answer.points.map(({ point, value }) => {
    const [name] = data().points[point];
    const words = isTopic(point) ? `Writes about ${name}` : `${value > 0 ? "Makes" : "Denies"} “${name}”`;
    return link({ point: point + 1, ...(value < 0 && { says: "denies" }) }, words);
  });
  const quotes = stances.map(({ quote }) => quote ?? answer.text);
  const word = found.words.get(answer.row);
  const patterns = [...found.patterns, ...searchPatterns(word && `"${word}"`)];
  return element(
    "li",
    { tabIndex: -1 },
    element("p", { className: "small" }, ...separated(facts)),
    element("p", { className: "text", dir: "auto", lang: answer.unread ? "" : answer.language }, ...highlighted(answer.text, quotes, patterns)),
    element("p", { className: "small" }, ...separated(points)),
  );
}

function showFirst(number) {
  while (list.children.length > number) list.lastChild.remove();
  list.append(...found.answers.slice(list.children.length, number).map(answerItem));
  more.hidden = list.children.length === found.answers.length;
  document.getElementById("shown").textContent = more.hidden ? "" : `These are the first ${figure(number)} of ${figure(found.answers.length)}.`;
}

function fillForm(view) {
  for (const field of form.elements) {
    if (field.value !== (view.get(field.name) ?? "")) field.value = view.get(field.name) ?? "";
  }
  for (const [name, parent] of [["says", "point"], ["stance", "concept"]]) {
    if (form.elements[name]) form.elements[name].parentElement.hidden = !Number(view.get(parent)) || (name === "says" && isTopic(view.get(parent) - 1));
  }
}

// The filters in words: a closed select cuts a long choice short, and paper has no form.
function inWords(view) {
  const chosen = [...form.querySelectorAll("label:not([hidden]) select")].flatMap((select) => {
    const option = select.selectedOptions[0];
    if (!option || (!select.value && !["says", "stance"].includes(select.name))) return [];
    return [`${option.parentElement.label ?? select.previousElementSibling.textContent}: ${option.textContent.trim()}`];
  });
  return [view.get("q") && `Words: ${view.get("q")}`, view.has("campaign") && "One campaign", ...chosen];
}

function byGroup(view) {
  const { groups } = data();
  if (groups.length < 2 || view.has("group") || view.has("answer")) return [];
  const sizes = groups.map(() => 0);
  for (const answer of found.answers) for (const group of answer.groups) sizes[group] += 1;
  return groups.map(([name, rows], group) => sizes[group] && link([...view, ["group", group + 1]], `${name} ${figure(sizes[group])} of ${figure(rows.length)}`));
}

function showAnswers(view) {
  const stances = chosenStances(view);
  const words = new Map(view.get("stance") === "raised" ? data().raised[view.get("concept") - 1] : []);
  found = { stances, words, answers: matching(view, stances), patterns: searchPatterns(view.get("q")) };
  fillForm(view);
  const all = data().answers.length;
  panel.querySelector("[role=status]").textContent = `${figure(found.answers.length)} of ${figure(all)} answer${all === 1 ? "" : "s"}`;
  document.getElementById("filters").replaceChildren(...separated(inWords(view)));
  document.getElementById("by-group").replaceChildren(...separated(byGroup(view)));
  document.getElementById("clear").hidden = !view.toString();
  list.replaceChildren();
  showFirst(history.state?.shown ?? PAGE);
}

more.addEventListener("click", () => {
  const shown = list.children.length;
  showFirst(shown + PAGE);
  list.children[shown].focus();
});
