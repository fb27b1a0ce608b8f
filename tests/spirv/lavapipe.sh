#!/bin/sh
# lavapipe.sh BUILD-FOLDER FIRST-SEED LAST-SEED
# Lanewise must give each random shader the results that Mesa's lavapipe does. The shaders stay in
# the build folder, as kernel files.
set -eu
build=$(realpath "$1")
rm -rf "$build/tests/spirv/seeds"
mkdir "$build/tests/spirv/seeds"
cd "$build/tests/spirv/seeds"
for seed in $(seq "$2" "$3"); do
    ../oracle write "$seed" >"$seed.comp"
    glslangValidator --quiet --target-env vulkan1.2 -o "$seed.spv" "$seed.comp"
    ../oracle run "$seed"
done
exec "$build/lanewise" test .
