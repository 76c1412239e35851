import itertools
import sys

for word, copies in itertools.groupby(line.rstrip("\n") for line in sys.stdin):
    print(word, len(list(copies)), sep="\t")
