"""How large a group and its parts may grow. Pages state these, and docs/groups.md lists them."""

MEMBERS = 100  # in a group
GROUPS = 20  # that a player is in
NAME_LENGTH = 40
NICKNAME_LENGTH = 24
ROUNDS = 1_000  # that a group keeps
DRAWS = (3, 9, 18)  # the lengths of a round drawn at random
RUN_OF_DATES = 31  # the longest
DAYS_BEFORE_ANYONE_ENDS_A_ROUND = 7
