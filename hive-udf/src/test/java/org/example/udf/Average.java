package org.example.udf;

import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;

/** An aggregate of the oldest kind, whose partial result is an object of its own. */
public class Average extends UDAF {
  /** The partial result. */
  public static class Totals {
    private long count;
    private double sum;
  }

  /** The steps. */
  public static class Evaluator implements UDAFEvaluator {
    private Totals totals = new Totals();

    @Override
    public void init() {
      totals = new Totals();
    }

    public boolean iterate(Double value) {
      if (value != null) {
        totals.count++;
        totals.sum += value;
      }
      return true;
    }

    public Totals terminatePartial() {
      return totals;
    }

    public boolean merge(Totals other) {
      totals.count += other.count;
      totals.sum += other.sum;
      return true;
    }

    public Double terminate() {
      return totals.count == 0 ? null : totals.sum / totals.count;
    }
  }
}
