from maze import Maze
from mousestack import Mouse


def main():
    maze = Maze()
    try:
        maze.read_maze(input("File? "))
    except OSError:
        print("That file does not open, so here is a random maze.")
    row = int(input("Start row? "))
    col = int(input("Start column? "))
    exit_row = int(input("Exit row? "))
    exit_col = int(input("Exit column? "))
    Mouse().find_maze_paths(maze, row, col, exit_row, exit_col)


main()
