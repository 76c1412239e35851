#!/usr/bin/env bash
# Compiles udf/ into target/udf.jar, with the JDK and the Hive interfaces of Skep's own build.
set -euo pipefail
cd "$(dirname "$0")"

[[ target/udf.jar -nt udf/Channel.java ]] && exit
skep=../../target/launcher/current
"$skep/jdk/bin/javac" --release 11 -proc:none -cp "$skep/udf/*" -d target/classes udf/Channel.java
"$skep/jdk/bin/jar" --create --file target/udf.jar -C target/classes .
