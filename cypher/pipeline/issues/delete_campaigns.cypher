// Forget which of a draft's arguments are copies.
// :param uid => "example"
MATCH (argument:PsvArgument {psv_issue: $uid})-[on:ON]->()
OPTIONAL MATCH (argument)-[copy:COPY_OF]->()
REMOVE on.campaign
DELETE copy
RETURN count(copy) AS deleted
