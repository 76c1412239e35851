import datetime
import unittest

from impala import dbapi, error

import shop


class ImpylaTest(unittest.TestCase):
    options = {"auth_mechanism": "PLAIN"}

    def setUp(self):
        connection = dbapi.connect(
            shop.HOST, shop.PORT, "shop", user=shop.USER, password=shop.PASSWORD, **self.options
        )
        self.cursor = self.enterContext(self.enterContext(connection).cursor())

    def test_connects(self):
        self.cursor.execute("SELECT current_user(), '${hiveconf:a}'", configuration={"a": "1"})
        self.assertEqual(self.cursor.fetchall(), [("ann", "1")])
        self.assertTrue(self.cursor.ping())

    def test_lists_metadata(self):
        self.cursor.get_databases()
        self.assertEqual([row[0] for row in self.cursor.fetchall()], ["default", "shop"])
        self.cursor.get_tables("shop")
        self.assertEqual([row[2] for row in self.cursor.fetchall()], shop.TABLES)
        self.assertEqual(
            self.cursor.get_table_schema("orders"),
            [("item", "INT"), ("amount", "DOUBLE"), ("dt", "STRING")],
        )
        self.assertTrue(self.cursor.table_exists("orders"))
        self.assertFalse(self.cursor.database_exists("nowhere"))

    def test_reads_every_type_and_its_null(self):
        self.cursor.execute("SELECT * FROM every_type ORDER BY id")
        # impyla decodes a column whose type is LIST, and Hive's name for that is ARRAY.
        first = shop.every_type(datetime.date(2024, 2, 29), items=b"[1,null]")
        self.assertEqual(self.cursor.fetchall(), [first, shop.NULLS])
        self.cursor.execute(shop.OTHER_TYPES)
        self.assertEqual(self.cursor.fetchall(), [shop.OTHER_VALUES])

    def test_fetches_a_million_rows(self):
        self.cursor.execute("SELECT n, label FROM million")
        self.assertEqual(shop.count_in_order(self.cursor), 1_000_000)

    def test_writes(self):
        self.cursor.execute("CREATE TEMPORARY TABLE notes AS SELECT 1 AS n")
        self.assertFalse(self.cursor.has_result_set)
        self.cursor.execute("SELECT n FROM notes")
        self.assertEqual(self.cursor.fetchall(), [(1,)])

    def test_cancels(self):
        self.cursor.execute_async(shop.ENDLESS)
        self.assertTrue(self.cursor.is_executing())
        self.cursor.cancel_operation(reset_state=False)
        while self.cursor.is_executing():
            pass
        self.assertEqual(self.cursor.status(), "CANCELED_STATE")

    def test_gets_a_proper_error(self):
        with self.assertRaisesRegex(error.Error, "SemanticException.*Table not found"):
            self.cursor.execute("SELECT * FROM nowhere")


class ImpylaOverHttpTest(ImpylaTest):
    options = {"auth_mechanism": "PLAIN", "use_http_transport": True, "http_path": "cliservice"}
