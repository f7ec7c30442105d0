"""Pins the release that is on PYTHONPATH, in a new folder. See README.md. All texts and labels are model-written."""

import csv
import gzip
import json
import os
import random
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import surface
from click.testing import CliRunner
from surface import GROUPED, ISSUES, SIDED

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


def write_inputs(folder):
    folder.mkdir(parents=True)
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


def answer_sheet(name, file, answer):
    psvgraph.review(name, file, sample=4)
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


def pin_issues(folder, work):
    """Return the JSON fields of `analyze` and of result.json."""
    store_issues(folder, work)
    analysed = [surface.analyze(cli, name, folder, work) for name in ISSUES]
    results = [surface.read(psvgraph.export(psvgraph.load(name), folder / f"{name}.json")) for name in ISSUES]
    psvgraph.backup(folder / "backup.jsonl.gz", only=ISSUES)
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
    answer_sheet(GROUPED, folder / "review.csv", lambda row: answers[row["kind"]](row))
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
    write_record(folder / "python.json", surface.python())
    try:
        write_record(folder / "fields.json", pin_issues(folder, work) | pin_commands(folder, work))
    finally:
        for name in {issue.name for issue in psvgraph.list_issues()} & set(ISSUES):
            psvgraph.delete(name)
    pin_outcome_models(folder)
    pin_stance_model(folder, work)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        pin(Path(sys.argv[1]).absolute(), Path(scratch))
