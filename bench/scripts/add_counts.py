"""Adds up the counts of each word. Lines with the same word must be adjacent."""
import sys

current, total = None, 0
for line in sys.stdin:
    word, count = line.split("\t")
    if word != current:
        if current is not None:
            print(current, total, sep="\t")
        current, total = word, 0
    total += int(count)
if current is not None:
    print(current, total, sep="\t")
