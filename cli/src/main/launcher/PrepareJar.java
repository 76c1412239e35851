import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.InvokeDynamicInstruction;

// Rewrites two kinds of class in a jar so that the AOT cache can hold all that they need. What they
// do stays the same. The jar must also be on the class path.

final ClassFile classes =
    ClassFile.of(
        ClassFile.ClassHierarchyResolverOption.of(
            ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader()).cached()));

final MethodTypeDesc selector = MethodTypeDesc.of(CD_int, CD_Object, CD_int);

void main(String[] arguments) throws IOException {
  try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]))) {
    rewrite(jar.getPath("picocli"), this::addStackMaps);
    rewrite(jar.getPath("dev/skep"), this::linkTypeSwitches);
  }
}

void rewrite(Path folder, Function<ClassModel, ClassTransform> change) throws IOException {
  try (Stream<Path> files = Files.walk(folder)) {
    for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
      ClassModel model = classes.parse(file);
      Files.write(file, classes.transformClass(model, change.apply(model)));
    }
  }
}

/** The cache takes no Java 5 class, and picocli's, loaded the slow way, would double a start. */
ClassTransform addStackMaps(ClassModel model) {
  int version = Math.max(model.majorVersion(), ClassFile.JAVA_8_VERSION);
  return ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
      .andThen(ClassTransform.endHandler(type -> type.withVersion(version, 0)));
}

/**
 * For each switch over types, the JVM generates a class in every run, and one query passes dozens.
 * This gives each such switch a static method that does the same tests.
 */
ClassTransform linkTypeSwitches(ClassModel model) {
  ClassDesc owner = model.thisClass().asSymbol();
  boolean isInterface = model.flags().has(AccessFlag.INTERFACE);
  List<List<ConstantDesc>> switches = new ArrayList<>();
  CodeTransform callMethod =
      (code, element) -> {
        if (element instanceof InvokeDynamicInstruction call && isSwitchOverTypes(call)) {
          code.invokestatic(owner, "switch$" + switches.size(), selector, isInterface);
          switches.add(call.bootstrapArgs());
        } else {
          code.with(element);
        }
      };
  int flags = ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC;
  return ClassTransform.transformingMethodBodies(callMethod)
      .andThen(
          ClassTransform.endHandler(
              type -> {
                for (int index = 0; index < switches.size(); index++) {
                  List<ConstantDesc> cases = switches.get(index);
                  type.withMethodBody(
                      "switch$" + index, selector, flags, code -> select(cases, code));
                }
              }));
}

boolean isSwitchOverTypes(InvokeDynamicInstruction call) {
  return call.bootstrapMethod().methodName().equals("typeSwitch")
      && !call.typeSymbol().parameterType(0).isPrimitive()
      && call.bootstrapArgs().stream()
          .allMatch(label -> label instanceof ClassDesc type && !type.isPrimitive());
}

/**
 * As {@code SwitchBootstraps.typeSwitch}: -1 for null, else the first case from the restart index
 * on that the value is an instance of, else the number of cases.
 */
void select(List<ConstantDesc> cases, CodeBuilder code) {
  Label present = code.newLabel();
  code.aload(0).ifnonnull(present).iconst_m1().ireturn().labelBinding(present);
  for (int index = 0; index < cases.size(); index++) {
    Label next = code.newLabel();
    code.iload(1).loadConstant(index).if_icmpgt(next);
    code.aload(0).instanceOf((ClassDesc) cases.get(index)).ifeq(next);
    code.loadConstant(index).ireturn().labelBinding(next);
  }
  code.loadConstant(cases.size()).ireturn();
}
