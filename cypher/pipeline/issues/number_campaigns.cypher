// Number the arguments that count as one person because they are copies. `campaigns` has lists of ids.
// :param uid => "example"
// :param campaigns => [["1"]]
UNWIND range(1, size($campaigns)) AS number
UNWIND $campaigns[number - 1] AS id
MATCH (:PsvArgument {psv_issue: $uid, id: id})-[on:ON]->()
SET on.campaign = number
RETURN count(*) AS numbered
