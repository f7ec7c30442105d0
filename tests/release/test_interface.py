"""A program written against a release finds its commands, flags and Python names. No server or model is needed."""

from tests.release import documented, surface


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


def test_every_command_takes_what_it_took(release):
    now, pinned = surface.commands(), surface.read(release / "commands.json")
    # The earlier default never beat the paper's method. The changelog has the step for this.
    pinned["psvgraph outcome train"]["options"]["--method"]["default"] = "pdtb2"
    breaks = [
        f"{name}: {what}"
        for name, before in pinned.items()
        for what in (command_breaks(before, now[name]) if name in now else ["it is gone"])
    ]
    assert breaks == []


def test_every_python_name_that_its_docs_showed_is_there(release):
    assert documented.missing(surface.read(release / "documented.json")["names"]) == []


def test_a_name_a_keyword_or_an_attribute_that_is_gone_is_noticed():
    gone = ["analyse", "load(name, gone=)", "load()", "load(name, other)", "Analysis.gone", "compare.gone"]
    assert documented.missing([*gone, "load(name)", "Analysis.psv", "compare.overall"]) == gone
