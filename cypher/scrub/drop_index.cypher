// Drop an index
// :param name => "example"
DROP INDEX $name IF EXISTS
