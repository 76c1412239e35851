package dev.skep.engine.spark.bridge;

import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.aggregate.ImperativeAggregate;
import org.apache.spark.sql.catalyst.expressions.aggregate.TypedImperativeAggregate;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/** A Java aggregate among Spark's, whose partial states are merged after a shuffle. */
public final class AggregateCall extends TypedImperativeAggregate<Group> implements Serializable {
  private static final long serialVersionUID = 1;

  private final Callee callee;
  private final Seq<Expression> arguments;
  private final int bufferOffset;
  private final int inputOffset;
  private transient Group.@Nullable Source groups;

  /** The offsets are where Spark keeps the state in its rows, and 0 until it says. */
  public AggregateCall(
      Callee callee, Seq<Expression> arguments, int bufferOffset, int inputOffset) {
    this.callee = callee;
    this.arguments = arguments;
    this.bufferOffset = bufferOffset;
    this.inputOffset = inputOffset;
  }

  @Override
  public Group createAggregationBuffer() {
    return groups().newGroup();
  }

  @Override
  public Group update(Group group, InternalRow row) {
    @Nullable Object[] values = new Object[arguments.length()];
    for (int index = 0; index < values.length; index++) {
      values[index] = arguments.apply(index).eval(row);
    }
    group.add(values);
    return group;
  }

  @Override
  public Group merge(Group group, Group later) {
    group.merge(later);
    return group;
  }

  @Override
  public @Nullable Object eval(Group group) {
    return group.result();
  }

  @Override
  public byte[] serialize(Group group) {
    return group.pack();
  }

  @Override
  public Group deserialize(byte[] packed) {
    return groups().unpack(packed);
  }

  /** What a correlated subquery gives for a row that has no partner. */
  @Override
  public Option<Literal> defaultResult() {
    return Option.apply(new Literal(createAggregationBuffer().result(), dataType()));
  }

  private Group.Source groups() {
    if (groups == null) {
      groups = callee.code().open(Group.Source.class);
    }
    return groups;
  }

  @Override
  public int mutableAggBufferOffset() {
    return bufferOffset;
  }

  @Override
  public ImperativeAggregate withNewMutableAggBufferOffset(int offset) {
    return new AggregateCall(callee, arguments, offset, inputOffset);
  }

  @Override
  public int inputAggBufferOffset() {
    return inputOffset;
  }

  @Override
  public ImperativeAggregate withNewInputAggBufferOffset(int offset) {
    return new AggregateCall(callee, arguments, bufferOffset, offset);
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  public DataType dataType() {
    return callee.returnType();
  }

  @Override
  public Seq<Expression> children() {
    return arguments;
  }

  @Override
  public Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
    return new AggregateCall(callee, children, bufferOffset, inputOffset);
  }

  @Override
  public int productArity() {
    return components().size();
  }

  @Override
  public Object productElement(int position) {
    return components().get(position);
  }

  @Override
  public boolean canEqual(Object other) {
    return other instanceof AggregateCall;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AggregateCall that && components().equals(that.components());
  }

  @Override
  public int hashCode() {
    return components().hashCode();
  }

  private List<Object> components() {
    return List.of(callee, arguments, bufferOffset, inputOffset);
  }
}
