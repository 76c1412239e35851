package dev.skep.core.type;

/** The types that have no parameters. */
public enum PrimitiveType implements Type {
  VOID(Kind.VOID, "void"),
  BOOLEAN(Kind.BOOLEAN, "boolean"),
  TINYINT(Kind.TINYINT, "tinyint"),
  SMALLINT(Kind.SMALLINT, "smallint"),
  INT(Kind.INT, "int"),
  BIGINT(Kind.BIGINT, "bigint"),
  FLOAT(Kind.FLOAT, "float"),
  DOUBLE(Kind.DOUBLE, "double"),
  STRING(Kind.STRING, "string"),
  BINARY(Kind.BINARY, "binary"),
  DATE(Kind.DATE, "date"),
  TIMESTAMP(Kind.TIMESTAMP, "timestamp"),
  TIMESTAMP_LOCAL_TZ(Kind.TIMESTAMP_LOCAL_TZ, "timestamp with local time zone"),
  INTERVAL_YEAR_MONTH(Kind.INTERVAL_YEAR_MONTH, "interval_year_month"),
  INTERVAL_DAY_TIME(Kind.INTERVAL_DAY_TIME, "interval_day_time");

  private final Kind kind;
  private final String hiveName;

  PrimitiveType(Kind kind, String hiveName) {
    this.kind = kind;
    this.hiveName = hiveName;
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public String toString() {
    return hiveName;
  }
}
