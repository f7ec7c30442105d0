"""Pins the release that is on PYTHONPATH, in a new folder. See README.md. All texts and labels are model-written."""

import csv
import gzip
import json
import os
import random
import sys
import tempfile
from itertools import zip_longest
from pathlib import Path
from unittest.mock import patch

import documented
import surface
from click.testing import CliRunner
from surface import GROUPED, ISSUES, SIDED, SURVEY, VOTED

import psvgraph
from psvgraph.cli.main import main
from psvgraph.training import train_stance
from tests.chat_server import KEY, ChatServer, reply

LETTER = "Please ban hunting in our county, because it is cruel and it frightens the families who walk in the woods."
# Two that both groups can accept, and one that nothing answers.
MORE = [
    ("61", "con", "Hunters", "Whatever is decided, let us all put more into conservation. I hate animal suffering."),
    ("62", "pro", "Animal advocates", "I strongly support conservation, and I oppose animal suffering."),
    ("65", "con", "Hunters", "Bakers sell splendid pastries on Saturdays."),
]
PARK = {
    "North": [
        "I love the playground, and my children adore it. Litter is a disgrace.",
        "Dogs are a menace on the lawn. The playground is wonderful.",
        "We need more benches, and I am sick of the litter.",
        "I hate having dogs near the playground.",
        "The café is lovely, but the rubbish behind it is disgusting.",
        "Benches are a blessing for old knees. Dogs are a nuisance.",
        "My neighbour at number twelve leaves the gate open for his noisy peacocks.",
    ],
    "South": [
        "Dogs are a joy, and they get people talking. I can't stand litter.",
        "I love dogs, and the café is a delight.",
        "Rubbish ruins the pond. More benches would be great.",
        "The playground is excellent, and dogs are welcome as far as I am concerned.",
        "Litter is awful, and so is the rubbish by the gate.",
        "Keep the café: it is the best thing in the park. I like the pond too.",
    ],
}
# Each of the survey's open questions, with what residents answer and what traders answer.
STREET = {
    "Please explain your answer": (
        [
            "The street will be safer for children.",
            "Children will be safer without cars.",
            "A closed street is safer for children walking to school.",
            "Children could cross the street safely at last.",
            "Closing the road would cut air pollution.",
            "Fewer cars means less pollution.",
            "We need cleaner air in the town centre.",
            "Pollution from cars is harming our lungs.",
            "Outdoor dining would bring the street to life.",
            "We could sit outside at cafe tables.",
            "Cafes could put their tables outside.",
            "Je pense que la rue sera beaucoup plus agréable sans les voitures.",
        ],
        [
            "The shops will lose trade.",
            "The shops will lose trade.",
            "I think the shops will lose trade.",
            "Shops will lose trade.",
            "The bus service is too unreliable.",
            "The buses are unreliable.",
            "You cannot rely on the buses.",
            "Our bus service is not reliable.",
            "The buses are not reliable enough.",
            "Disabled people will lose access to the centre.",
            "The shops will not lose any trade, but I dislike change.",
            "My ferret Zanzibar is afraid of bollards.",
        ],
    ),
    "What worries you most about the building works?": (
        [
            "The noise will keep us awake.",
            "Drilling will be very noisy for neighbours.",
            "The building noise will be unbearable.",
            "I worry about noise from the works.",
            "The works will cost too much.",
            "It will go far over budget.",
            "The cost to taxpayers is too high.",
            "The works will take too long.",
            "The works will drag on for years.",
            "It will take far too long to finish.",
            "There will be dust everywhere.",
            "Dust will get into our homes.",
        ],
        [
            "The shops will lose trade.",
            "Shops will lose trade.",
            "The shops will lose a lot of trade.",
            "Our shops will lose trade.",
            "The shops will lose customers.",
            "Delivery vans will not get through.",
            "Deliveries will be blocked.",
            "We will not be able to get deliveries.",
            "The works will be too expensive.",
            "The dust will ruin our stock.",
            "",
            "Zanzibar will hide under the digger.",
        ],
    ),
    "What would make you visit the town centre more often?": (
        ["More frequent buses would bring me in.", "Buses should run more often.", "I want trees and benches."],
        ["Parking should be free.", "Cheaper parking would help a lot.", "Parking charges are far too high."],
    ),
}
# Each Polis statement, with the vote of each of two groups.
BALLOT = {
    "The library should open on Sundays.": (1, 1),
    "Sunday opening would help working families.": (1, 1),
    "The library should open late in the evening.": (1, 0),
    "Fines for late books should be scrapped.": (1, -1),
    "Late fines keep poor children away.": (1, -1),
    "Fines are needed, or nobody would return a book.": (-1, 1),
}
FRAME = ["The library should open for longer", "Fines should be abolished"]
FEW = [
    ("pro", "Hunting is cruel, and I hate guns."),
    ("pro", "Hunting is horrible. Guns are dangerous."),
    ("pro", "I detest hunting and guns."),
    ("con", "Hunting is wonderful, and guns are useful."),
    ("con", "I love hunting. Guns are great."),
]
COUNTERS = {
    "Trams cut air pollution, because they burn no diesel.": "Trams do not cut pollution: their power comes from coal.",
    "Tourists love historic rail lines.": "Tourists never visit a town for its rail lines.",
}
TOPICS = ("trams", "libraries", "zoos", "uniforms", "fireworks", "lotteries")
CAREFUL = "They help {} of the town, because visitors spend money in local shops [1]. Therefore wages rise."
VERBS = {"hate": "against", "saw": "neutral", "love": "for"}
THINGS, FILLERS = ("parks", "taxes", "buses"), ("well", "today", "again", "really", "here", "now")


def cli(*arguments):
    return CliRunner().invoke(main, [str(item) for item in arguments], catch_exceptions=False)


def write_table(file, *rows):
    with file.open("w", encoding="utf-8", newline="") as lines:
        csv.writer(lines, lineterminator="\n").writerows(rows)


def write_lines(file, records):
    file.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")


def write_record(file, record):
    """One line for each entry, so that grep finds it whole."""
    lines = ",\n".join(f" {json.dumps(key)}: {json.dumps(value)}" for key, value in record.items())
    file.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def debate(number):
    """The winner argues at length, and the loser hardly at all."""
    topic, winner = TOPICS[number % len(TOPICS)], ("pro", "con")[number % 2]
    arguments = [
        {"side": side, "assertion": claim, "justification": CAREFUL.format(number) if side == winner else "i dont know"}
        for side, claim in (("pro", f"We need {topic}."), ("con", f"We do not need {topic}."))
    ]
    return {"id": f"d{number}", "motion": f"We need {topic}", "winner": winner, "arguments": arguments}


def write_survey(file, questions):
    rows = []
    for group, (role, tick) in enumerate((("Resident", "Yes"), ("Trader", "No"))):
        for number, answers in enumerate(zip_longest(*(STREET[each][group] for each in questions), fillvalue=""), 1):
            id = f"{role[0]}{number}"
            rows.append(
                (id, f"{role.lower()}{number}@example.org", role, "Not sure" if number > 10 else tick, *answers)
            )
    closed = ("Which best describes you?", "Do you support closing the high street?")
    write_table(file, ("id", "author", *closed, *questions), *rows)


def write_polis(folder):
    folder.mkdir()
    header = ("timestamp", "datetime", "comment-id", "author-id", "agrees", "disagrees", "moderated", "comment-body")
    rows = [(1, "Mon Jan 01 2024", id, 3 * id, 0, 0, 1, text) for id, text in enumerate(BALLOT)]
    write_table(folder / "comments.csv", header, *rows)
    header = ("participant", "group-id", "n-comments", "n-votes", "n-agree", "n-disagree", *range(len(BALLOT)))
    rows = [(id, id // 10, 0, len(BALLOT), 0, 0, *(votes[id // 10] for votes in BALLOT.values())) for id in range(20)]
    write_table(folder / "participants-votes.csv", header, *rows)


def write_inputs(folder):
    folder.mkdir(parents=True)
    write_survey(folder / f"{SURVEY}.csv", list(STREET)[:2])
    write_polis(folder / VOTED)
    (folder / "frame.txt").write_text("".join(f"{line}\n" for line in FRAME), encoding="utf-8")
    matches = [(text, "Guns are dangerous", int(side == "pro")) for side, text in FEW]
    write_table(folder / "matches.csv", ("text", "statement", "match"), *matches)
    with (Path(psvgraph.__file__).parent / "demo" / "animal-hunting.csv").open(encoding="utf-8") as lines:
        rows = [row for row in csv.reader(lines) if row[2] in ("Hunters", "Animal advocates")]
    rows += MORE + [[str(id), "pro", "Animal advocates", LETTER] for id in (71, 72, 73)]
    header = ["id", "side", "stakeholder", "text", "author"]
    write_table(folder / f"{SIDED}.csv", header, *([*row, f"writer {row[0]}"] for row in rows))
    park = [(district, text) for district, texts in PARK.items() for text in texts]
    rows = [(id, f"writer {id}", *row) for id, row in enumerate(park, start=1)]
    write_table(folder / f"{GROUPED}.csv", ("id", "author", "district", "text"), *rows)
    write_table(folder / "few.csv", ("side", "text"), *FEW)
    write_table(folder / "concepts.csv", ("concept", "relevant", "granularity"), ("hunting", "yes", "appropriate"))
    write_table(folder / "key-points.csv", ["text"], ["Guns are dangerous"])
    pairs = [("I love hunting.", "hunting", "for"), ("I love hunting.", "public libraries", "neutral")]
    write_table(folder / "stances.csv", ("text", "concept", "label"), *pairs, ("I hate litter.", "litter", "against"))
    (folder / "known-edge.csv").write_text("/a/x\t/r/IsA\t/c/en/dog\t/c/en/pet\t{}\n", encoding="utf-8")
    points = [{"side": "pro", "text": point, "counter": counter} for point, counter in COUNTERS.items()]
    write_lines(folder / "counters.jsonl", [{"motion": "Build trams", "arguments": points}])
    write_lines(folder / "unseen.jsonl", map(debate, range(2)))
    write_lines(folder / "debates.jsonl", map(debate, range(2, 14)))
    scored = [
        {**argument, "motion": each["motion"], "score": 5 if argument["side"] == each["winner"] else 2}
        for each in map(debate, range(12))
        for argument in each["arguments"]
    ]
    write_lines(folder / "scored.jsonl", scored)


def answer_sheet(name, file, answer, sample=4):
    psvgraph.review(name, file, sample=sample)
    with file.open(encoding="utf-8-sig", newline="") as lines:
        rows = list(csv.DictReader(lines))
    write_table(file, rows[0], *({**row, "your answer": answer(row)}.values() for row in rows))


def store_issues(folder, work):
    for name in ISSUES:
        surface.analyze(cli, name, folder, work)
        print(name, [concept.name for concept in psvgraph.load(name).concepts])
    psvgraph.correct(SIDED, add=["poaching", "conservation", "hunting for food", "deer", "tradition"])
    psvgraph.correct(
        SIDED,
        drop=["deer"],
        rename={"tradition": "heritage"},
        stances=[("4", "conservation", "for")],
        groups={"6": ["Hunters", "Animal advocates"]},
    )
    answer_sheet(SIDED, work / "sample.csv", lambda row: "ok" if row["kind"] == "stance" else "")
    psvgraph.correct(SIDED, review=work / "sample.csv")
    psvgraph.remove(SIDED, arguments=["13"])
    psvgraph.correct(GROUPED, add=["litter", "rubbish", "pond", "benches", "dogs"])
    psvgraph.correct(GROUPED, merge={"rubbish": "litter"}, groups={"3": ["South"]})
    psvgraph.remove(GROUPED, authors=["writer 7"])


def number(name, word):
    """The number of the first point whose wording has the word."""
    return next(str(n) for n, point in enumerate(psvgraph.load(name).points, start=1) if word in point.text.lower())


def store_survey(folder, work):
    """Return the names of its two questions."""
    write_survey(work / f"{SURVEY}.csv", STREET)
    for file in (work / f"{SURVEY}.csv", folder / "input" / f"{SURVEY}.csv"):
        surface.analyze_survey(cli, file, work / SURVEY)
    why, worries = (each.name for each in psvgraph.load_survey(SURVEY).questions)
    for name in (why, worries):
        print(name, [point.text for point in psvgraph.load(name).points])
    (left,) = {name for name in surface.stored() if name.startswith(SURVEY)} - {why, worries}
    psvgraph.agreement(left, stakeholders=["Drivers", "Bus passengers"])

    psvgraph.correct(why, add_points=["The air will be cleaner", "Eating outside would be pleasant"])
    psvgraph.correct(why, point_stances=[("R9", "The air will be cleaner", "makes")])
    psvgraph.correct(why, merge_points={"The air will be cleaner": number(why, "pollution")})
    psvgraph.correct(why, point_stances=[("T7", number(why, "pollution"), "denies")])
    psvgraph.correct(why, drop_points=[number(why, "reliable")])
    psvgraph.correct(why, reword_points={number(why, "children"): "It is safer for the young"})
    wrong = iter(["silent"])
    answer_sheet(why, work / "points.csv", lambda row: next(wrong, "ok") if row["kind"] == "point stance" else "")
    psvgraph.correct(why, review=work / "points.csv")
    psvgraph.remove(SURVEY, authors=["trader12@example.org"])
    psvgraph.remove(SURVEY, arguments=["R11"])
    return why, worries


def store_votes(folder):
    frame, own = folder / "input" / "frame.txt", ["Fines hurt children"]
    psvgraph.analyze(folder / "input" / VOTED, concepts=3, points=frame, own_points=own)
    psvgraph.agreement(VOTED, group_by="opinion")


def pin_point_review(name, folder):
    psvgraph.correct(name, add_points=["Deliveries will be blocked"])
    changes = {
        number(name, "nois"): "reword to It will be too loud",
        number(name, "dust"): f"merge with {number(name, 'cost')}",
        number(name, "deliver"): "drop",
    }
    added = iter(["Everything will be dirty"])
    answers = {
        "point": lambda row: changes.get(row["id"], "ok"),
        "add point": lambda row: next(added, ""),
        "point stance": lambda row: "silent" if "trade" in row["concept"] else "",
    }
    file = folder / "review-points.csv"
    answer_sheet(name, file, lambda row: answers[row["kind"]](row) if row["kind"] in answers else "", sample=12)


def pin_issues(folder, work):
    """Return the JSON fields of `analyze` and of result.json."""
    store_issues(folder, work)
    psvgraph.predict_outcome(SIDED, model=folder / "outcome-pdtb1.json")
    analysed = [surface.analyze(cli, name, folder, work) for name in ISSUES]
    _, worries = store_survey(folder, work)
    pin_point_review(worries, folder)
    store_votes(folder)
    results = [surface.read(psvgraph.export(psvgraph.load(name), work / f"{name}.json")) for name in surface.stored()]
    for result in results:
        write_record(folder / f"{result['name']}.json", result)
    psvgraph.backup(folder / "backup.jsonl.gz", only=surface.stored())
    dumped = surface.dump()
    (folder / "database.json.gz").write_bytes(gzip.compress(json.dumps(dumped).encode(), mtime=0))
    write_record(folder / "schema.json", surface.schema())
    write_record(folder / "graph.json", surface.graph_names(dumped))
    write_record(folder / "queries.json", surface.queries(cli))
    answers = {
        "concept": lambda row: {"pond": "drop", "benches": "rename to seats"}.get(row["concept"], "ok"),
        "add": lambda row: "gate",
        "stance": lambda row: "neutral" if row["concept"] in ("dogs", "litter", "playground") else "",
        "group": lambda row: "North; South",
    }
    answer_sheet(
        GROUPED, folder / "review.csv", lambda row: answers[row["kind"]](row) if row["kind"] in answers else ""
    )
    return {"analyze": surface.fields(*analysed), "result.json": surface.fields(*results)}


def pin_commands(folder, work):
    with ChatServer() as server, patch.dict(os.environ, OPENAI_BASE_URL=server.url, OPENAI_API_KEY=KEY):
        server.play(reply(surface.DRAFT.format(psvgraph.load(SIDED).common_ground[0].concept)))
        return {name: surface.fields(surface.printed(cli, name, folder, work)) for name in surface.JSON_COMMANDS}


def pin_outcome_models(folder):
    scorer = folder / "persuasiveness-model.json"
    psvgraph.train_persuasiveness([folder / "input" / "scored.jsonl"], scorer)
    found = {}
    for method in ("combined", "pdtb1"):
        model = folder / f"outcome-{method}.json"
        psvgraph.train_outcome(
            folder / "input" / "debates.jsonl", model, method=method, repeats=1, persuasiveness=scorer
        )
        found[model.name] = surface.prediction(folder, model)
    write_record(folder / "predictions.json", found)


def pin_stance_model(folder, work):
    """A tiny RoBERTa with random weights learns that "hate" is against, "saw" neutral and "love" for."""
    import torch
    from tokenizers import ByteLevelBPETokenizer
    from transformers import RobertaConfig, RobertaForMaskedLM, RobertaTokenizer

    base, merges, dice = work / "base", ByteLevelBPETokenizer(), random.Random(0)
    base.mkdir()
    special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    words = [f"{word} {word}" for word in (*VERBS, *THINGS, *FILLERS)]
    merges.train_from_iterator(words, min_frequency=1, show_progress=False, special_tokens=special)
    merges.save_model(str(base))
    config = RobertaConfig(
        vocab_size=len(RobertaTokenizer.from_pretrained(base)),
        hidden_size=32,
        intermediate_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        max_position_embeddings=34,
        type_vocab_size=1,
        initializer_range=0.1,
    )
    torch.set_num_threads(1)
    torch.manual_seed(0)
    RobertaForMaskedLM(config).save_pretrained(base)
    rows = []
    for verb in list(VERBS) * 70:
        words = dice.choices(FILLERS, k=dice.randint(2, 8))
        words.insert(dice.randint(0, len(words)), verb)
        rows.append((" ".join(words), dice.choice(THINGS), VERBS[verb]))
    write_table(work / "pairs.csv", ("text", "concept", "label"), *rows)
    with patch("psvgraph.training.fitting.LEARNING_RATE", 3e-3):
        train_stance(folder / "stance-model", pairs=work / "pairs.csv", base_model=base, limit=1600)
    pairs = [(f"really {verb} today", "parks") for verb in VERBS]
    assert psvgraph.predict_stances(pairs, stance_model=str(folder / "stance-model")).diagonal().min() > 0.9


def pin(folder, work):
    write_inputs(folder / "input")
    write_record(folder / "commands.json", surface.commands())
    write_record(folder / "documented.json", documented.shown(Path(psvgraph.__file__).parent.parent))
    pin_outcome_models(folder)
    try:
        write_record(folder / "fields.json", pin_issues(folder, work) | pin_commands(folder, work))
    finally:
        for name in surface.stored():
            psvgraph.delete(name)
    if "--stance-model" in sys.argv:
        pin_stance_model(folder, work)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        pin(Path(sys.argv[1]).absolute(), Path(scratch))
