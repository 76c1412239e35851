"""Folds events into visits. Each user's events must come together, and in order of time."""

import sys
from collections import namedtuple
from decimal import Decimal

LONGEST_PAUSE_SECONDS = 30 * 60

Event = namedtuple("Event", "user second channel amount")


def read_events():
    for line in sys.stdin:
        user, second, channel, amount = line.rstrip("\n").split("\t")
        yield Event(user, int(second), channel, Decimal(0 if amount == r"\N" else amount))


def visits(events):
    visit = []
    for event in events:
        if visit and (
            event.user != visit[-1].user or event.second - visit[-1].second > LONGEST_PAUSE_SECONDS
        ):
            yield visit
            visit = []
        visit.append(event)
    if visit:
        yield visit


for visit in visits(read_events()):
    first, last = visit[0], visit[-1]
    revenue = sum(event.amount for event in visit)
    # The channel that began a visit gets the credit for all of it.
    print(first.user, first.channel, len(visit), last.second - first.second, revenue, sep="\t")
