import unittest

from pyhive import exc, hive
from TCLIService.ttypes import TOperationState

import shop


def connect(**options):
    login = {"auth": "CUSTOM", "password": shop.PASSWORD} | options
    return hive.connect(shop.HOST, shop.PORT, username=shop.USER, database="shop", **login)


class PyHiveTest(unittest.TestCase):
    def setUp(self):
        self.cursor = self.enterContext(connect(configuration={"my.setting": "s"})).cursor()

    def test_connects(self):
        self.cursor.execute("SELECT current_user(), '${hiveconf:my.setting}', %s", ("it's",))
        self.assertEqual(self.cursor.fetchall(), [("ann", "s", "it's")])

    def test_connects_over_http(self):
        with connect(scheme="http", auth="BASIC") as connection:
            cursor = connection.cursor()
            cursor.execute("SELECT 1")
            self.assertEqual(cursor.fetchall(), [(1,)])

    def test_is_told_how_to_send_a_password(self):
        for auth in "NONE", "NOSASL":
            with self.assertRaisesRegex(Exception, 'auth="CUSTOM"'):
                connect(auth=auth, password=None)

    def test_lists_metadata(self):
        self.cursor.execute("SHOW TABLES")
        self.assertEqual([name for name, in self.cursor.fetchall()], shop.TABLES)
        self.cursor.execute("SELECT money, items FROM every_type")
        self.assertEqual(
            [column[:2] for column in self.cursor.description],
            [("money", "DECIMAL_TYPE"), ("items", "ARRAY_TYPE")],
        )

    def test_reads_every_type_and_its_null(self):
        self.cursor.execute("SELECT * FROM every_type ORDER BY id")
        self.assertEqual(self.cursor.fetchall(), [shop.every_type("2024-02-29"), shop.NULLS])
        self.cursor.execute(shop.OTHER_TYPES)
        self.assertEqual(self.cursor.fetchall(), [shop.OTHER_VALUES])

    def test_fetches_a_million_rows(self):
        self.cursor.execute("SELECT n, label FROM million")
        self.assertEqual(shop.count_in_order(self.cursor), 1_000_000)

    def test_cancels(self):
        self.cursor.execute(shop.ENDLESS, async_=True)
        self.assertEqual(self.cursor.poll().operationState, TOperationState.RUNNING_STATE)
        self.cursor.cancel()
        while (state := self.cursor.poll().operationState) == TOperationState.RUNNING_STATE:
            pass
        self.assertEqual(state, TOperationState.CANCELED_STATE)

    def test_reads_the_log(self):
        self.cursor.execute("SELECT '${unset}'")
        self.assertIn("${unset} is not set", self.cursor.fetch_logs()[0])

    def test_gets_a_proper_error(self):
        with self.assertRaisesRegex(exc.OperationalError, "SemanticException.*Table not found"):
            self.cursor.execute("SELECT * FROM nowhere")
