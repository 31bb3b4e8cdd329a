"""The bonus: of all the shortest routes, one with the fewest turns.

Begin with a copy of your Maze.py, with its findMazeCell. Print the maze, and
then the "Trip length", the turns and the directions, as the handout shows.
"""
