# shellcheck shell=bash disable=SC2154
# The part of bin/skep that builds. Each build gets a folder of its own under $builds, and the link
# "current" moves to it when it is whole, so a job that is running keeps the jars it started with.

# shellcheck source=cli/src/main/launcher/steps.sh
source "$root/cli/src/main/launcher/steps.sh"

prepare
is_built && exit

echo "skep: building, as there is no build of this code yet. It takes about a minute."
previous=$(readlink "$current" || true)
build=$(mktemp -d "$builds/build-XXXXXX")
chmod 755 "$build"
trap 'rm -rf "$build"' EXIT
touch "$build/started"
ln -s "$jdk" "$build/jdk"
compile
train
trap - EXIT
ln -sfn "${build##*/}" "$current"

for old in "$builds"/build-*; do
  [[ $old == "$build" || ${old##*/} == "${previous##*/}" ]] || rm -rf "$old"
done
