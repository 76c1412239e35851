#!/usr/bin/env bash
# Compiles udf/ into target/udf.jar, against the Hive interfaces that come with Skep.
set -euo pipefail
cd "$(dirname "$0")"

[[ target/udf.jar -nt udf/Channel.java ]] && exit
# A checkout's build has a JDK. With the archive, one must be on PATH.
skep=../../lib
[[ -d $skep ]] || skep=../../target/launcher/current
PATH=$skep/jdk/bin:$PATH
javac --release 11 -proc:none -cp "$skep/parts/skep-hive-udf/*" -d target/classes udf/Channel.java
jar --create --file target/udf.jar -C target/classes .
