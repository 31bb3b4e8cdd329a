class Mouse:
    def routes(self, maze, route, goal):
        r, c = route[-1]
        if (r, c) == goal:
            yield route
            return
        for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if near not in route and maze.is_in_maze(*near) and maze.is_clear(*near):
                yield from self.routes(maze, route + [near], goal)

    def find_maze_paths(self, maze, row, col, exit_row, exit_col):
        found = list(self.routes(maze, [(row, col)], (exit_row, exit_col)))
        for number, route in enumerate(found, 1):
            for cell in route[1:-1]:
                maze.set_value(*cell, "!")
            print("Route", number)
            print(maze)
            for cell in route:
                maze.set_value(*cell, " ")
