"""Checking a student's own code.

`mazes/` checks solvers and `containers/` checks queues and stacks. Both find
out how the code wants to be called, try it on many cases, judge each answer,
and shrink the first failure. They reach the code only through `running.Code`.
"""
