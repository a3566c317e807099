"""The command line: thin click commands and terminal views."""

FOUND_SOMETHING, BAD_INPUT, INTERRUPTED = 1, 2, 130  # exit codes
