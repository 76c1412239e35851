package dev.skep.functions.declare;

import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;
import dev.skep.functions.Kernel;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup.ClassOption;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;

/**
 * Writes the loop that calls a plain method for each row. Each method gets a class of its own, so
 * that the JIT sees one callee in the loop and inlines it, and nothing is boxed.
 */
final class KernelCompiler {
  private static final ClassDesc VECTOR = describe(Vector.class);
  private static final ClassDesc RESULT = describe(WritableVector.class);
  private static final ClassDesc STATE = describe(Object[].class);
  private static final String STATE_FIELD = "state";

  private final Method method;
  private final int stateCount;
  private final ClassDesc self;

  private KernelCompiler(Method method, int stateCount) {
    this.method = method;
    this.stateCount = stateCount;
    this.self = ClassDesc.of(method.getDeclaringClass().getName() + "$" + method.getName());
  }

  /**
   * The constructor of a {@link Kernel}, which takes an array of the method's leading parameters.
   */
  static Constructor<?> compile(Method method, int stateCount) {
    try {
      return MethodHandles.privateLookupIn(method.getDeclaringClass(), MethodHandles.lookup())
          .defineHiddenClass(
              new KernelCompiler(method, stateCount).classFile(), true, ClassOption.NESTMATE)
          .lookupClass()
          .getConstructor(Object[].class);
    } catch (ReflectiveOperationException e) {
      throw Declarations.unwrap(e);
    }
  }

  private byte[] classFile() {
    return ClassFile.of()
        .build(
            self,
            kernel ->
                kernel
                    .withInterfaceSymbols(describe(Kernel.class))
                    .withField(STATE_FIELD, STATE, ClassFile.ACC_PRIVATE | ClassFile.ACC_FINAL)
                    .withMethodBody(
                        INIT_NAME,
                        signature(void.class, Object[].class),
                        ClassFile.ACC_PUBLIC,
                        this::constructor)
                    .withMethodBody(
                        "evaluate",
                        signature(void.class, Batch.class, WritableVector.class),
                        ClassFile.ACC_PUBLIC,
                        this::loop));
  }

  private void constructor(CodeBuilder code) {
    code.aload(0).invokespecial(describe(Object.class), INIT_NAME, signature(void.class));
    code.aload(0).aload(1).putfield(self, STATE_FIELD, STATE).return_();
  }

  private void loop(CodeBuilder code) {
    int batch = code.parameterSlot(0);
    int result = code.parameterSlot(1);
    int[] columns = new int[method.getParameterCount() - stateCount];
    for (int index = 0; index < columns.length; index++) {
      columns[index] = code.allocateLocal(TypeKind.REFERENCE);
      code.aload(batch).loadConstant(index);
      code.invokevirtual(describe(Batch.class), "column", signature(Vector.class, int.class))
          .astore(columns[index]);
    }
    int row = code.allocateLocal(TypeKind.INT);
    Label isNull = code.newLabel();
    Label next = code.newLabel();
    Label end = code.newLabel();
    code.iconst_0().istore(row);
    Label start = code.newBoundLabel();
    code.iload(row)
        .aload(batch)
        .invokevirtual(describe(Batch.class), "rows", signature(int.class))
        .if_icmpge(end);
    for (int column : columns) {
      code.aload(column)
          .iload(row)
          .invokeinterface(VECTOR, "isNull", signature(boolean.class, int.class))
          .ifne(isNull);
    }
    code.aload(result).iload(row);
    call(code, columns, row);
    store(code);
    if (columns.length > 0) {
      code.goto_(next).labelBinding(isNull);
      code.aload(result)
          .iload(row)
          .invokeinterface(RESULT, "setNull", signature(void.class, int.class));
    }
    code.labelBinding(next).iinc(row, 1).goto_(start).labelBinding(end).return_();
  }

  private void call(CodeBuilder code, int[] columns, int row) {
    Class<?>[] types = method.getParameterTypes();
    for (int index = 0; index < stateCount; index++) {
      code.aload(0)
          .getfield(self, STATE_FIELD, STATE)
          .loadConstant(index)
          .aaload()
          .checkcast(describe(types[index]));
    }
    for (int index = 0; index < columns.length; index++) {
      code.aload(columns[index]).iload(row);
      load(code, types[stateCount + index]);
    }
    code.invokestatic(
        describe(method.getDeclaringClass()),
        method.getName(),
        signature(method.getReturnType(), types));
  }

  /** Replaces the vector and row on the stack with the value. */
  private static void load(CodeBuilder code, Class<?> type) {
    if (type.isPrimitive()) {
      boolean floating = type == double.class || type == float.class;
      Class<?> held = floating ? double.class : long.class;
      code.invokeinterface(VECTOR, floating ? "getDouble" : "getLong", signature(held, int.class));
      code.conversion(TypeKind.from(held), TypeKind.from(type).asLoadable());
    } else if (type == Bytes.class || type == String.class) {
      code.invokeinterface(VECTOR, "getBytes", signature(Bytes.class, int.class));
      if (type == String.class) {
        code.invokevirtual(describe(Bytes.class), "toString", signature(String.class));
      }
    } else {
      code.invokeinterface(VECTOR, "get", signature(Object.class, int.class))
          .checkcast(describe(type));
    }
  }

  /** Consumes the vector, row and value on the stack. */
  private void store(CodeBuilder code) {
    Class<?> type = method.getReturnType();
    if (type.isPrimitive()) {
      boolean floating = type == double.class || type == float.class;
      Class<?> held = floating ? double.class : long.class;
      code.conversion(TypeKind.from(type).asLoadable(), TypeKind.from(held));
      code.invokeinterface(
          RESULT, floating ? "setDouble" : "setLong", signature(void.class, int.class, held));
    } else {
      code.invokestatic(
          describe(Results.class),
          "set",
          signature(void.class, WritableVector.class, int.class, Object.class));
    }
  }

  private static MethodTypeDesc signature(Class<?> result, Class<?>... parameters) {
    return MethodType.methodType(result, parameters).describeConstable().orElseThrow();
  }

  private static ClassDesc describe(Class<?> type) {
    return type.describeConstable().orElseThrow();
  }
}
