// How often an issue's arguments evoke each concept. `contrast` is equation 2 of the paper for the pro side,
// less the same for the con side.
// :param uid => "example"
// :param count_copies => false
MATCH (argument:PsvArgument {psv_issue: $uid})
WHERE $count_copies OR NOT EXISTS { (argument)-[:COPY_OF]->() }
WITH count(CASE argument.side WHEN 'pro' THEN 1 END) AS pros,
     count(CASE argument.side WHEN 'con' THEN 1 END) AS cons
MATCH (argument:PsvArgument {psv_issue: $uid})-[evokes:EVOKES]->(concept:PsvConcept)
WHERE $count_copies OR NOT EXISTS { (argument)-[:COPY_OF]->() }
WITH pros, cons, concept, count(*) AS arguments,
     count(CASE argument.side WHEN 'pro' THEN 1 END) * 1.0 / CASE pros WHEN 0 THEN 1 ELSE pros END AS pro,
     count(CASE argument.side WHEN 'con' THEN 1 END) * 1.0 / CASE cons WHEN 0 THEN 1 ELSE cons END AS con,
     count(CASE evokes.psv_role WHEN 'whole' THEN 1 END) AS whole,
     count(CASE evokes.psv_role WHEN 'part' THEN 1 END) AS part,
     count(CASE WHEN evokes.psv_role = 'hint' AND evokes.via = 'mention' THEN 1 END) AS predicate,
     collect(CASE WHEN evokes.via <> 'path' THEN argument.psv_position END) AS written_in,
     collect(CASE WHEN evokes.via = 'path' THEN argument.psv_position END) AS reached_in,
     avg(evokes.similarity) AS similarity,
     min(evokes.psv_lemma) AS lemma
RETURN concept.name AS name, coalesce(lemma, concept.name) AS lemma, pro, con, round(pro - con, 9) AS contrast,
       whole, part, predicate, written_in, reached_in, round(coalesce(similarity, 0.0), 4) AS similarity
ORDER BY arguments DESC, name
