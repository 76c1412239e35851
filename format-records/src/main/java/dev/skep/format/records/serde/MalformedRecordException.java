package dev.skep.format.records.serde;

/** A record that its SerDe cannot decode. The container knows where in the file it lies. */
public final class MalformedRecordException extends Exception {
  private static final long serialVersionUID = 1;

  private final int record;

  /** The reason follows "line 7 ". */
  public MalformedRecordException(int record, String reason, Exception cause) {
    super(reason, cause);
    this.record = record;
  }

  /** The record's position in its batch. */
  public int record() {
    return record;
  }
}
