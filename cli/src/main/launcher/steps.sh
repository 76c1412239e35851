# shellcheck shell=bash disable=SC2154
# The steps that fill a folder, $build, with all that bin/skep starts, from the checkout in $root.
# Nothing in that folder names its own place, so it can be moved.

launcher=$root/cli/src/main/launcher
builds=$root/target/launcher

fail() {
  echo "FAILED: $1"
  exit 1
}

# Finds the tools, and waits for any other build of this checkout.
prepare() {
  jdk=$("$launcher/find-jdk")
  command -v mvn >/dev/null || fail "Skep is built with Apache Maven (https://maven.apache.org), and mvn is not on PATH."
  mkdir -p "$builds" 2>/dev/null && [[ -w $builds ]] ||
    fail "Skep has to be built, and $root is read-only. To build it elsewhere: '$root/release/install' '$root'"
  # The lock belongs to the open file, so it ends with this shell. macOS has Perl but no flock.
  exec 9>"$builds/lock"
  if command -v flock >/dev/null; then
    flock 9
  else
    perl -e 'open(my $file, ">&=", 9) or die; flock($file, 2) or die'
  fi
}

# Any arguments go to Maven.
compile() {
  rm -rf "$root/target/parts"
  {
    JAVA_HOME=$jdk MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" MAVEN_BASEDIR=$root \
      mvn --batch-mode --file "$root/pom.xml" --projects '!bench' \
      -Dmaven.test.skip -Dlauncher.jar="$build/skep.jar" package "$@" &&
      "$jdk/bin/java" -cp "$build/skep.jar" "$launcher/PrepareJar.java" "$build/skep.jar" &&
      cp -R "$root/target/native" "$root/target/parts" "$launcher"/*.options "$build"
  } >"$builds/build.log" 2>&1 9>&- || {
    grep -m 20 ERROR "$builds/build.log" || tail -n 20 "$builds/build.log"
    fail "The build failed. Its log is $builds/build.log"
  }
  # Fewer page faults make scans about a tenth quicker. Only Linux's JVM knows the option.
  [[ $OSTYPE != linux* ]] || echo -XX:+UseTransparentHugePages >>"$build/java.options"
}

# The JDK's AOT cache holds the classes that one run loaded, ready linked, and halves every start.
train() {
  if ! (
    cd "$build" &&
      SKEP_BUILD=$build SKEP_OPTS=-XX:AOTCacheOutput=skep.aot SKEP_HOME=$build/training HOME=$build \
        HIVE_CONF_DIR='' HIVE_HOME='' \
        "$root/bin/skep" --hivevar folder="$launcher" -f "$launcher/training.hql" &&
      [[ -s skep.aot ]]
  ) >>"$builds/build.log" 2>&1 9>&-; then
    echo "skep: the start-up cache could not be made, so each start is slower. See $builds/build.log"
  fi
  rm -rf "$build/training"
}
