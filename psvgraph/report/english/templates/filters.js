"use strict";
// Which answers an address asks for. `addresses.py` writes such addresses.
let loaded;

function data() {
  if (loaded) return loaded;
  loaded = JSON.parse(document.getElementById("evidence").textContent);
  const answers = loaded.answers.map(([id, text, side, language], row) => ({ row, id, text, side, language, groups: [], points: [] }));
  loaded.groups.forEach(([, rows], group) => rows.forEach((row) => answers[row].groups.push(group)));
  loaded.points.forEach(([, stances], point) => {
    for (const [row, value, counted] of stances) if (counted) answers[row].points.push({ point, value });
  });
  for (const [why, rows] of Object.entries(loaded.unread)) for (const row of rows) answers[row].unread = why;
  for (const row of loaded.confidential) answers[row].confidential = true;
  for (const [row, why] of loaded.empty) answers[row].empty = why;
  loaded.answers = answers;
  return loaded;
}

// Without the marks after it, and without the "s" of a plural.
const stem = (word) => word.replace(/(?<=\p{L})[?!.,;:]+$/u, "").replace(/(?<=\p{L}{2}[^su])s$/iu, "");

// A word matches from its start, so "tax" finds "taxes" and not "syntax". Some scripts have no spaces to tell that by.
function searchPatterns(query) {
  return [...(query ?? "").matchAll(/["“]([^"“”]+)["”]|[^\s"“”]+/g)].flatMap(([whole, phrase]) => {
    const term = (phrase ?? stem(whole)).trim();
    const start = /^[\p{sc=Latin}\p{N}]/u.test(term) ? "(?<![\\p{sc=Latin}\\p{N}])" : "";
    const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/['’]/g, "['’]").replace(/\s+/g, "\\s+");
    return term ? [new RegExp(start + literal, "giu")] : [];
  });
}

const isTopic = (point) => data().points[point]?.[2] === "topic";

// For the chosen point and concept, the stance of each answer that takes one, by row and the surest first.
function chosenStances(view) {
  const of = (chosen, words) =>
    new Map((chosen?.[1] ?? []).map(([row, value, counted, percent, quote, reason]) => [row, { value, counted, percent, quote, reason, words }]));
  const concept = data().concepts[view.get("concept") - 1];
  return {
    point: of(data().points[view.get("point") - 1], ["Denies it", isTopic(view.get("point") - 1) ? "Writes about it" : "Makes it"]),
    concept: of(concept, ["Against", "For"].map((how) => `${how} “${concept?.[0]}”`)),
  };
}

function matching(view, stances) {
  const { answers, groups, ticked, campaigns, raised, uncovered } = data();
  const among = (rows = []) => {
    const set = new Set(rows);
    return (answer) => set.has(answer.row);
  };
  const counted = (kind, answer) => {
    const stance = stances[kind].get(answer.row);
    return stance?.counted ? stance.value : 0;
  };
  const tests = {
    q: (query) => {
      const patterns = searchPatterns(query);
      return (answer) => answer.id === query.trim().replace(/^#/, "") || patterns.every((each) => answer.text.search(each) >= 0);
    },
    group: (number) => (number === "none" ? (answer) => !answer.groups.length : among(groups[number - 1]?.[1])),
    side: (side) => (answer) => answer.side === side,
    point: (number) =>
      new Map([
        ["none", among(uncovered)],
        ["empty", (answer) => answer.empty],
      ]).get(number) ?? ((answer) => counted("point", answer) === (view.get("says") === "denies" ? -1 : 1)),
    concept: (number) =>
      new Map([
        ["for", (answer) => counted("concept", answer) > 0],
        ["against", (answer) => counted("concept", answer) < 0],
        ["raised", among(raised[number - 1]?.map(([row]) => row))],
        ["unsure", (answer) => stances.concept.get(answer.row)?.counted === 0],
        ["silent", (answer) => !counted("concept", answer)],
      ]).get(view.get("stance")) ?? ((answer) => counted("concept", answer)),
    ticked: (pair) => among(ticked[pair.split(".")[0] - 1]?.[pair.split(".")[1] - 1]),
    language: (language) => (answer) => (answer.unread ?? answer.language) === language,
    campaign: (number) => among(campaigns[number - 1]),
    answer: (number) => among([number - 1]),
  };
  const active = Object.keys(tests).filter((name) => view.get(name)).map((name) => tests[name](view.get(name)));
  const sureness = ({ row }) => (stances.point.get(row) ?? stances.concept.get(row))?.percent ?? 0;
  return answers.filter((answer) => active.every((test) => test(answer))).sort((a, b) => sureness(b) - sureness(a));
}
