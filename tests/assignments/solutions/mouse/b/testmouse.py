import maze
import mouserecursion

if __name__ == "__main__":
    world = maze.Maze()
    world.read_maze(input("Name: "))
    print(world)
    ends = [int(input(each)) for each in ("r: ", "c: ", "to r: ", "to c: ")]
    mouserecursion.Mouse().find_maze_paths(world, *ends)
