import datetime
import unittest

import sqlalchemy

import shop


class SqlAlchemyTest(unittest.TestCase):
    def setUp(self):
        url = f"hive://{shop.USER}:{shop.PASSWORD}@{shop.HOST}:{shop.PORT}/shop?auth=CUSTOM"
        self.engine = sqlalchemy.create_engine(url)
        self.addCleanup(self.engine.dispose)

    def test_lists_metadata(self):
        inspector = sqlalchemy.inspect(self.engine)
        self.assertEqual(inspector.get_schema_names(), ["default", "shop"])
        self.assertEqual(inspector.get_table_names(), shop.TABLES)
        self.assertEqual(
            [(column["name"], type(column["type"])) for column in inspector.get_columns("orders")],
            [("item", sqlalchemy.Integer), ("amount", sqlalchemy.Float), ("dt", sqlalchemy.String)],
        )
        self.assertEqual(inspector.get_indexes("orders")[0]["column_names"], ["dt"])

    def test_tells_a_missing_table_by_its_error(self):
        inspector = sqlalchemy.inspect(self.engine)
        self.assertTrue(inspector.has_table("orders"))
        self.assertFalse(inspector.has_table("nowhere"))
        self.assertFalse(inspector.has_table("nowhere", schema="shop"))

    def test_reads_every_type_through_a_reflected_table(self):
        table = sqlalchemy.Table("every_type", sqlalchemy.MetaData(), autoload_with=self.engine)
        with self.engine.connect() as connection:
            rows = connection.execute(table.select().order_by(table.c.id)).fetchall()
        self.assertEqual(rows, [shop.every_type(datetime.date(2024, 2, 29)), shop.NULLS])
