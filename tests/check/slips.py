"""Forty mistakes of one line, of the kinds that students make."""

from pathlib import Path

from tests.check import students

NUMBERS = students.CONVENTIONS["numbers"]
GAME = (
    Path(__file__).parents[1] / "assignments/solutions/spam/a/Spamsweeper.py"
)
RIGHT = {
    "bfs": students.SEARCH + NUMBERS,
    "a_star": students.A_STAR + NUMBERS.replace("bfs", "a_star"),
    "backtracking": students.BACKTRACKING,
    "linked": students.LINKED,
    "ring": students.RING,
    "stack": students.LISTED,
    "game": GAME.read_text(),
}
# The program, what is right in it, and what takes its place.
SLIPS = [
    ("bfs", "todo.popleft()", "todo.pop()"),
    ("bfs", "0 <= r < rows", "0 < r < rows"),
    ("bfs", "0 <= c < cols", "0 <= c <= cols"),
    ("bfs", "0 <= c < cols", "0 <= c < rows"),
    ("bfs", "cell[1] + dc", "cell[1] + dr"),
    ("bfs", "(0, -1), (-1, 0)", "(0, -1), (1, 0)"),
    ("bfs", "(0, -1), (-1, 0)", "(0, -1)"),
    ("bfs", "0 <= r < rows and 0 <= c < cols", "r < rows and c < cols"),
    ("bfs", "and is_open(r, c)", "or is_open(r, c)"),
    ("bfs", "parent[r, c] = cell", "parent[r, c] = start"),
    ("bfs", "not in parent", "not in explored or True"),
    ("bfs", "    return None", "        return None"),
    ("bfs", "len(grid[0])", "len(grid)"),
    ("a_star", "cost[r, c] + left", "left"),
    ("a_star", "abs(c - goal[1])", "abs(c - goal[0])"),
    ("a_star", "cost[cell] + 1 < cost[r, c]", "cost[cell] + 1 > cost[r, c]"),
    ("a_star", "_, cell = heappop(todo)", "_, cell = todo.pop()"),
    ("backtracking", "    path.pop()", "    pass"),
    ("backtracking", "(row, col - 1):", "(row - 1, col - 1):"),
    ("backtracking", "len(maze[0]) - 1)", "len(maze) - 1)"),
    ("backtracking", " or (row, col) in seen", ""),
    ("linked", "self.back.next = node", "self.front.next = node"),
    ("linked", "            self.back = None", "            self.back == None"),
    ("linked", "        self.back = node", "            self.back = node"),
    ("linked", "self.count -= 1", "self.count += 1"),
    ("linked", "return node.data", "return node"),
    ("ring", "self.head = (self.head + 1) % self.size", "self.head = self.head + 1"),
    ("ring", "self.slots[self.tail] = item", "self.slots[self.head] = item"),
    ("ring", "if self.head == self.tail:", "if self.head >= self.tail:"),
    ("stack", "self.items[-1]", "self.items[0]"),
    ("stack", "self.items.pop()", "self.items.pop(0)"),
    ("stack", "self.items.append(item)", "self.items += item"),
    ("game", "for right in (-1, 0, 1)", "for right in range(-1, 1)"),
    ("game", "row >= board.rows", "row > board.rows"),
    ("game", "col >= board.cols", "col >= board.rows"),
    ("game", "cell.neighbour_count == 0", "cell.neighbour_count <= 1"),
    ("game", "cans == 0 or is_cleared", "cans == 0 and is_cleared"),
    ("game", "not cell.mined and not cell.exposed", "not cell.exposed"),
    ("game", "    return True", "        return True"),
    ("game", "expose(board, row, col)\n        if", "expose(board, col, row)\n        if"),
]  # fmt: skip


def slipped(program, right, wrong):
    """Give the text with the mistake in it, and the number of its line."""
    text = RIGHT[program]
    assert text.count(right) == 1, right
    return text.replace(right, wrong), text[: text.index(right)].count(
        "\n"
    ) + 1
