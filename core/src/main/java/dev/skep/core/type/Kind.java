package dev.skep.core.type;

/** A type without its parameters, to switch on. Each constant names the Java form of its values. */
public enum Kind {
  /** The type of an untyped NULL, which has no other value. */
  VOID,
  /** {@link Boolean}. */
  BOOLEAN,
  /** {@link Byte}. */
  TINYINT,
  /** {@link Short}. */
  SMALLINT,
  /** {@link Integer}. */
  INT,
  /** {@link Long}. */
  BIGINT,
  /** {@link Float}. */
  FLOAT,
  /** {@link Double}. */
  DOUBLE,
  /** {@link java.math.BigDecimal}, with exactly the type's scale. */
  DECIMAL,
  /** {@link dev.skep.core.value.Bytes}, which need not be valid UTF-8. */
  STRING,
  /** {@link dev.skep.core.value.Bytes}. */
  VARCHAR,
  /** {@link dev.skep.core.value.Bytes}, without trailing blanks: only output is padded. */
  CHAR,
  /** {@link dev.skep.core.value.Bytes}. */
  BINARY,
  /** {@link java.time.LocalDate}. */
  DATE,
  /** {@link java.time.LocalDateTime}. */
  TIMESTAMP,
  /** {@link java.time.Instant}, shown in the session's time zone. */
  TIMESTAMP_LOCAL_TZ,
  /** {@link java.time.Period}, of months alone. */
  INTERVAL_YEAR_MONTH,
  /** {@link java.time.Duration}. */
  INTERVAL_DAY_TIME,
  /** {@link java.util.List}, whose elements may be null. */
  ARRAY,
  /** {@link dev.skep.core.value.MapValue}. */
  MAP,
  /** {@link dev.skep.core.value.StructValue}. */
  STRUCT,
  /** {@link dev.skep.core.value.UnionValue}. */
  UNION
}
