# shellcheck shell=bash disable=SC2154
# The part of bin/skep that builds. Each build gets a folder of its own under $builds, and the link
# "current" moves to it when it is whole, so a job that is running keeps the jars it started with.

launcher=$root/cli/src/main/launcher

fail() {
  echo "FAILED: $1"
  exit 1
}

# The lock belongs to the open file, so it ends with this shell. macOS has Perl but no flock.
lock() {
  if command -v flock >/dev/null; then
    flock 9
  else
    perl -e 'open(my $file, ">&=", 9) or die; flock($file, 2) or die'
  fi
}

# Writes one line of a JVM argument file for each argument.
quote() {
  printf '%s\n' "$@" | sed 's/[\\"]/\\&/g; s/.*/"&"/'
}

compile() {
  rm -rf "$root/target/parts"
  JAVA_HOME=$jdk MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" MAVEN_BASEDIR=$root \
    mvn --batch-mode --file "$root/pom.xml" --projects '!bench' \
    -Dmaven.test.skip -Dlauncher.jar="$build/skep.jar" package &&
    "$jdk/bin/java" -cp "$build/skep.jar" "$launcher/PrepareJar.java" "$build/skep.jar" &&
    cp -R "$root/target/native" "$build/native" &&
    cp -R "$root/target/parts" "$build/parts"
}

write_options() {
  cat "$launcher/java.options"
  # Fewer page faults make scans about a tenth quicker. Only Linux's JVM knows the option.
  [[ $OSTYPE != linux* ]] || echo -XX:+UseTransparentHugePages
  quote -Dskep.native.dir="$build/native" -Dorg.sqlite.lib.path="$build/native"
  quote -Dskep.parts.dir="$build/parts" -cp "$build/skep.jar"
}

# The JDK's AOT cache holds the classes that one run loaded, ready linked, and halves every start.
train() {
  SKEP_HOME=$build/training HOME=$build HIVE_CONF_DIR='' HIVE_HOME='' \
    "$jdk/bin/java" "@$build/java.options" -XX:AOTCacheOutput="$build/skep.aot" dev.skep.cli.Main \
    --hivevar folder="$launcher" -f "$launcher/training.hql"
}

jdk=$("$launcher/find-jdk")
command -v mvn >/dev/null || fail "Skep is built with Apache Maven (https://maven.apache.org), and mvn is not on PATH."
mkdir -p "$builds"
exec 9>"$builds/lock"
lock
is_built && exit

echo "skep: building, as there is no build of this code yet. It takes about a minute."
previous=$(readlink "$builds/current" || true)
build=$(mktemp -d "$builds/build-XXXXXX")
chmod 755 "$build"
trap 'rm -rf "$build"' EXIT
touch "$build/started"
ln -s "$jdk" "$build/jdk"
if ! compile >"$builds/build.log" 2>&1 9>&-; then
  grep -m 20 ERROR "$builds/build.log" || tail -n 20 "$builds/build.log"
  fail "The build failed. Its log is $builds/build.log"
fi
write_options >"$build/java.options"
if train >>"$builds/build.log" 2>&1 9>&- && [[ -s $build/skep.aot ]]; then
  quote -XX:AOTCache="$build/skep.aot" >>"$build/java.options"
else
  echo "skep: the start-up cache could not be made, so each start is slower. See $builds/build.log"
fi
rm -rf "$build/training"
trap - EXIT
ln -sfn "$build" "$builds/current"

for old in "$builds"/build-*; do
  [[ $old == "$build" || $old == "$previous" ]] || rm -rf "$old"
done
