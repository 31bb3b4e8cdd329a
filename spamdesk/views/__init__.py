"""Tk widgets. They draw the controllers' screens and report what users do."""
