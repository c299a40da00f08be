"""Reading a table of answers from a file, and writing one."""
