package dev.skep.session.function;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;

import com.google.common.collect.Streams;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassHierarchyResolver.ClassHierarchyInfo;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets users' code open an added file by its bare name. Hive puts such files in each task's working
 * directory, but our sessions share a process, whose directory cannot change. So where a user's
 * class hands a name to the JDK's file classes, it is made to pass through {@link #resolve} first.
 */
public final class AddedFiles {
  private static final Set<String> OPENERS =
      Set.of(
          "java/io/File.<init>",
          "java/io/FileInputStream.<init>",
          "java/io/FileReader.<init>",
          "java/io/RandomAccessFile.<init>",
          "java/nio/file/Paths.get",
          "java/nio/file/Path.of");
  private static final StackWalker CALLERS =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private AddedFiles() {}

  /**
   * The path of the file of that name which was added to the caller's session, or else the name.
   */
  public static @Nullable String resolve(@Nullable String name) {
    return name != null && CALLERS.getCallerClass().getClassLoader() instanceof UserJarLoader loader
        ? loader.addedFile(name).map(Path::toString).orElse(name)
        : name;
  }

  /** The class file with its names of files redirected. Null where it opens none. */
  static byte @Nullable [] redirect(byte[] code, ClassLoader loader) {
    // A class that is missing is one that the code must not reach anyway.
    ClassHierarchyResolver hierarchy =
        ClassHierarchyResolver.ofResourceParsing(loader)
            .orElse(_ -> ClassHierarchyInfo.ofClass(CD_Object));
    ClassFile files = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(hierarchy));
    ClassModel model = files.parse(code);
    return Streams.stream(model.constantPool())
            .anyMatch(entry -> entry instanceof MemberRefEntry member && opensFile(member))
        ? files.transformClass(model, ClassTransform.transformingMethodBodies(AddedFiles::redirect))
        : null;
  }

  private static void redirect(CodeBuilder code, CodeElement element) {
    if (element instanceof InvokeInstruction invoke && opensFile(invoke.method())) {
      boolean nameOnTop = invoke.typeSymbol().parameterCount() == 1;
      if (!nameOnTop) {
        code.swap();
      }
      code.invokestatic(
          ClassDesc.of(AddedFiles.class.getName()),
          "resolve",
          MethodTypeDesc.of(CD_String, CD_String));
      if (!nameOnTop) {
        code.swap();
      }
    }
    code.with(element);
  }

  /** Each of these takes the name first, and at most one more argument, which is an object. */
  private static boolean opensFile(MemberRefEntry member) {
    return OPENERS.contains(member.owner().asInternalName() + "." + member.name())
        && member.type().stringValue().startsWith("(Ljava/lang/String;");
  }
}
