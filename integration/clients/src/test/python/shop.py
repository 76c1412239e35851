"""The server that PythonTest has started, and what fixture.hql has put into it."""

import datetime
import decimal
import os

HOST = "127.0.0.1"
PORT = int(os.environ["SHOP_PORT"])
USER = os.environ["SHOP_USER"]
PASSWORD = os.environ["SHOP_PASSWORD"]
ENDLESS = os.environ["SHOP_ENDLESS"]
OTHER_TYPES = os.environ["SHOP_OTHER_TYPES"]

OTHER_VALUES = ("1-2", "1 02:03:04.000000000", "2024-02-29 12:00:00.0 UTC", None)
TABLES = ["big_orders", "every_type", "million", "orders"]
MOMENT = datetime.datetime(2024, 2, 29, 12, 34, 56, 123456)
NULLS = (2,) + (None,) * 17


def every_type(day, items="[1,null]"):
    """The first row of every_type. Clients differ in what they make of a date and of an array."""
    return (
        1, True, -128, 32767, 2**63 - 1, 0.1, 2.5, decimal.Decimal("12.50"), "naïve 中文", "abc",
        "ab  ", b"\x00\xffA", day, MOMENT, items, '{"k":1}', '{"a":1,"b":"x"}', '{1:"u"}',
    )


def count_in_order(rows):
    """How many rows of million come before the first that is wrong."""
    count = 0
    for n, label in rows:
        if n != count or label != f"row {count}":
            break
        count += 1
    return count
