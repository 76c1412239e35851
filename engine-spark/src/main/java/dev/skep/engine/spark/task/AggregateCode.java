package dev.skep.engine.spark.task;

import dev.skep.core.parcel.Parcel;
import dev.skep.core.parcel.Recipe;
import dev.skep.core.parcel.Remade;
import dev.skep.core.parcel.Surroundings;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.engine.spark.bridge.Group;
import dev.skep.engine.spark.value.SparkForm;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An aggregate for Spark to call. */
public final class AggregateCode implements Group.Source, Remade {
  private final BoundAggregate function;
  private final List<SparkForm> parameters;
  private final SparkForm result;

  public AggregateCode(BoundAggregate function) {
    this.function = function;
    parameters = SparkForm.of(function.parameterTypes());
    result = new SparkForm(function.returnType());
  }

  @Override
  public Recipe recipe() {
    BoundAggregate sent = function;
    return _ -> new AggregateCode(sent);
  }

  @Override
  public Group newGroup() {
    return new State(function.newAccumulator());
  }

  @Override
  public Group unpack(byte[] packed) {
    Accumulator fresh = function.newAccumulator();
    fresh.merge(
        (Accumulator) Parcel.unpack(packed, fresh.getClass().getClassLoader(), Surroundings.NONE));
    return new State(fresh);
  }

  private final class State implements Group {
    private final Accumulator accumulator;

    State(Accumulator accumulator) {
      this.accumulator = accumulator;
    }

    @Override
    public void add(@Nullable Object[] arguments) {
      List<HeapVector> vectors = new ArrayList<>(arguments.length);
      for (SparkForm form : parameters) {
        vectors.add(HeapVector.of(form.type(), form.fromSpark(arguments[vectors.size()])));
      }
      accumulator.add(new Batch(vectors, 1), 0);
    }

    @Override
    public void merge(Group later) {
      accumulator.merge(((State) later).accumulator);
    }

    @Override
    public @Nullable Object result() {
      return result.toSpark(accumulator.result());
    }

    @Override
    public byte[] pack() {
      return Parcel.pack(accumulator);
    }
  }
}
