"""Reading a table of answers from a file, and writing one.

Each format has a reader (delimited, json_records, markdown) that only finds rows. `table` picks
the reader and checks the rows, and `changes` sets them against the words already known.
"""
