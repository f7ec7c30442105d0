import json

import pytest


def test_parameters_are_json_or_text(graph, cli):
    result = cli("query", "RETURN $a AS a, $b AS b", "--param", "a=3", "--param", "b=x='", "--format", "json")
    assert (json.loads(result.stdout), result.stderr) == ([{"a": 3, "b": "x='"}], "")


@pytest.mark.parametrize(
    ("cypher", "message"),
    [
        ("CREATE (:Scratch)", "--write"),
        ("RETRUN 1", "Invalid input"),
        ("RETURN $a", "--param"),
        ("", "empty"),
    ],
)
def test_a_refused_query_gets_one_message(graph, cli, cypher, message):
    result = cli("query", cypher)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
