// Every index, with the statement that makes it. For that of a constraint, the statement makes the constraint.
SHOW INDEXES YIELD name, createStatement
RETURN name, createStatement AS statement
ORDER BY name
