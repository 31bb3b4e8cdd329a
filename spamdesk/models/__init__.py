"""Rules and algorithms. Nothing here touches Tk, a file or a clock."""
