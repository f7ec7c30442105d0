"""A program written against a release finds its JSON fields and its ready-made queries."""

from dataclasses import replace

import pytest

import psvgraph
from psvgraph.pipeline.storing import store_whole
from tests.chat_server import KEY, ChatServer, reply
from tests.made_up import issue
from tests.release import surface
from tests.release.pinned import delete_issues, lost_fields


@pytest.fixture(scope="module", autouse=True)
def restored(release, core_graph):
    psvgraph.restore(release / "backup.jsonl.gz")
    yield
    delete_issues()


@pytest.fixture(scope="module")
def drafter(restored):
    """A chat server on this machine that drafts a compromise."""
    with ChatServer() as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPENAI_BASE_URL", server.url)
        patch.setenv("OPENAI_API_KEY", KEY)
        server.play(reply(surface.DRAFT.format(psvgraph.load(surface.SIDED).common_ground[0].concept)))
        yield
        server.shutdown()


def test_every_ready_made_query_takes_its_parameters_and_gives_its_columns(release, cli, core_graph, request):
    """`themes` has rows only for an issue with topics, which no release stored."""
    made = issue([("a", "."), ("b", ".")], points={"Cost": "+.", "It is dear": ".+"}, topics={"Cost": ["It is dear"]})
    made = replace(made, debate=replace(made.debate, name="release-topics"))
    store_whole(core_graph, made, {"evokes": [[], []], "refines": {}}, None)
    request.addfinalizer(lambda: psvgraph.delete("release-topics"))
    pinned = surface.read(release / "queries.json")
    now = surface.queries(cli, pinned)
    for name, before in pinned.items():
        assert now[name]["parameters"] == before["parameters"], name
        assert set(before["columns"]) <= set(now[name]["columns"]), name


@pytest.fixture(scope="session")
def printed_for_files():
    """What the commands that read no stored issue printed. Every release has the same input for them."""
    return {}


@pytest.mark.parametrize("command", surface.JSON_COMMANDS)
def test_a_command_prints_every_json_field(release, cli, drafter, printed_for_files, tmp_path, command):
    before = surface.read(release / "fields.json")
    if command not in before:
        pytest.skip("The release is older than this command.")
    printed = printed_for_files.get(command) or surface.printed(cli, command, release, tmp_path)
    if any("/input/" in word for word in surface.JSON_COMMANDS[command]):
        printed_for_files[command] = printed
    assert lost_fields(before[command], surface.fields(printed)) == []
