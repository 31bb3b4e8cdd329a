"""Grading a class: from a course site's download to grades and feedback."""
