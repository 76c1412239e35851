"""Prints each word of the input with a count of one."""
import sys

for line in sys.stdin:
    for word in line.split():
        sys.stdout.write(word + "\t1\n")
