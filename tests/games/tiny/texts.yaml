title: Riddles
riddle: Riddles
subtitle: How to play
winning: The first to solve {count} wins.
