# The percentage of an item that reading the code can earn where play did not reach it.
read-not-played: 70
# The least total that enters the practical ranking.
practical-from: 600
