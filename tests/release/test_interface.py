"""A program written against a release finds its commands, flags and Python names. No server or model is needed."""

import pytest

from tests.release import surface

POSITIONAL = ("positional_only", "positional_or_keyword")


def takes_as_much(before, now):
    """Whether a command's argument or option takes all that it did, and means the same when left out."""
    return (
        all(now[key] == before[key] for key in ("kind", "values", "default"))
        and now["repeats"] >= before["repeats"]
        and now["required"] <= before["required"]
        and ("choices" not in now or ("choices" in before and set(before["choices"]) <= set(now["choices"])))
        and now.get("min", -float("inf")) <= before.get("min", -float("inf"))
        and now.get("max", float("inf")) >= before.get("max", float("inf"))
    )


def command_breaks(before, now):
    old, new = ({**dict(enumerate(each["arguments"])), **each["options"]} for each in (before, now))
    for key, parameter in old.items():
        if key not in new or not takes_as_much(parameter, new[key]):
            yield f"{key} was {parameter}, and is {new.get(key)}"
    yield from (f"{key} is new and required" for key in new.keys() - old.keys() if new[key]["required"])


def signature_breaks(before, now):
    named = {each["name"]: (position, each) for position, each in enumerate(now)}
    for position, old in enumerate(before):
        place, new = named.pop(old["name"], (None, None))
        if new is None:
            yield f"{old['name']} is gone"
        elif new["kind"] not in (old["kind"], "positional_or_keyword"):
            yield f"{old['name']} is now {new['kind']}"
        elif old["kind"] in POSITIONAL and place != position:
            yield f"{old['name']} has moved"
        elif "default" in old and new.get("default") != old["default"]:
            yield f"the default of {old['name']} was {old['default']}, and is {new.get('default')}"
    for name, (_, new) in named.items():
        if "default" not in new and not new["kind"].startswith("var_"):
            yield f"{name} is new and required"


def name_breaks(before, now):
    if "parameters" in before:
        yield from signature_breaks(before["parameters"], now.get("parameters", []))
    if ("parameters" in before) != ("parameters" in now):
        yield "only one of the two can be called"
    if "unpacks_to" in before and now.get("unpacks_to") != before["unpacks_to"]:
        yield f"it no longer unpacks to {before['unpacks_to']}"
    for key in ("bases", "gives"):
        yield from (f"its {key} lack {each}" for each in before.get(key, []) if each not in now.get(key, []))


def breaks(before, now, compare):
    return [
        f"{name}: {what}"
        for name, old in before.items()
        for what in (compare(old, now[name]) if name in now else ["it is gone"])
    ]


def test_every_command_takes_what_it_took(release):
    assert breaks(surface.read(release / "commands.json"), surface.commands(), command_breaks) == []


def test_every_python_name_is_there_and_takes_what_it_took(release):
    before, now = surface.read(release / "python.json"), surface.python()
    found = {name: entry for name in before if (entry := resolve(name, now)) is not None}
    assert breaks(before, found, name_breaks) == []


def resolve(path, record):
    """A path's entry. If a class on the way has since been exported, the rest is under that class's own name."""
    if path in record:
        return record[path]
    words = path.split(".")
    for cut in range(2, len(words)):
        for exported in record.get(".".join(words[:cut]), {}).get("gives", []):
            if (found := resolve(".".join([exported, *words[cut:]]), record)) is not None:
                return found
    return None


@pytest.mark.parametrize(
    ("now", "holds"),
    [
        (lambda a, b=1, c=2, *, d=3, e=4: None, True),
        (lambda a, b=1, d=3: None, True),
        (lambda a, b=1: None, False),
        (lambda a, b=2, *, d=3: None, False),
        (lambda a, c=2, b=1, *, d=3: None, False),
        (lambda a, *, b=1, d=3: None, False),
        (lambda a, b=1, *, d=3, e: None, False),
    ],
)
def test_an_optional_addition_is_the_only_change_that_a_signature_may_have(now, holds):
    before = surface.signature(lambda a, b=1, *, d=3: None)
    assert (list(signature_breaks(before, surface.signature(now))) == []) == holds
