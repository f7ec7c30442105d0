// The issues that an earlier release stored, and that are not upgraded yet.
MATCH (issue:PsvOld)
RETURN issue.uid AS uid, issue.name AS name, issue.psv_family AS family, issue:Issue AS published
ORDER BY published, name
