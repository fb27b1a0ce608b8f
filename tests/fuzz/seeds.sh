# shellcheck shell=sh
# For each target, a function that fills the folder `seeds` from the tests' own files, and the
# current folder with the files that those inputs name.
tests=${top_srcdir:?}/tests
kernels=$tests/kernels

# Makes a seed of each line of the input.
seed_lines() {
    sort -u | awk '{ seed = "seeds/" NR; printf "%s", $0 >seed; close(seed) }'
}

seed_comments() {
    mkdir subjects
    cp -f "$kernels"/*/*.* subjects 2>/dev/null
    for file in subjects/*; do
        awk -v out=seeds -f "$tests/fuzz/launches.awk" "$file"
    done
}

seed_values() {
    cp "$tests/fuzz/subjects/values.cl" .
    sed -n 's|^//@ arg [a-z_0-9]* *= *||p' "$kernels"/*/*.cl values.cl |
        awk '{ print substr("aaasnl", NR % 6 + 1, 1) "=" $0 }' | seed_lines
}

seed_suppressions() {
    cp "$tests/fuzz/subjects/faulty.cl" .
    printf '%s\n' data-race 'all:6,out-of-bounds:fau*' 'all:faulty.cl:6' 'api-misuse:clGet*Info' |
        seed_lines
}

seed_sim() {
    cp "$tests"/fuzz/subjects/*.cl .
    cp "$tests"/fuzz/subjects/*.sim seeds
}

seed_capture() {
    mkdir capture
    for stored in "$tests"/views/format1/*; do
        cp -f "$stored"/* capture
        tr -d ' ' <"$stored/capture.json" >"seeds/${stored##*/}"
    done
}

# Eight commands at a time, because each may run the launch again.
seed_debugger() {
    mkdir subjects
    for session in "$tests"/debugger/sessions/*.txt; do
        subject=$(sed -n '1s/^\$ lanewise debug \([^ ]*\).*/\1/p' "$session")
        case $subject in '' | foreign.cl) continue ;; esac
        cp -f "$tests/debugger/kernels/$subject" subjects
        sed -n 's/^(lanewise) //p' "$session" | awk -v subject="$subject" -v stem="seeds/${session##*/}" '
            NR == 1 { first = $0 }
            NR == 2 { first = first "\n" $0 }
            NR % 8 == 1 { seed = stem NR; print subject "\n" (NR > 1 ? first : "") >seed }
            { print >seed }'
    done
}

seed_list() {
    printf '%s\n' '# A comment' 'true' '[a name] echo "é" # why' '[ -f x ]' 'tr*' >seeds/list
}

seed_csv() {
    mkdir basic && : >basic/test_basic
    printf '%s\r\n' '# A comment' 'Basic,basic/test_basic a "b c"' '"A, ""b""",basic\test_basic,,' \
        'CL_DEVICE_TYPE_CPU, Other,absent' "Quoted,'basic/test_basic' x" >seeds/list
}

seed_results() {
    printf '%s\n' true 'echo "<é>"; false' '[known] false' '[mended] true' >list.txt
    printf '%s\n' known mended >known.txt
    for shard in 1/2:seeds/first 2/2:other.json; do
        "${top_builddir:?}/lanewise" test list.txt --known-failures known.txt --shard "${shard%:*}" \
            --results "${shard#*:}"
    done
}

seed_binary() {
    cp "$tests/api/format1.bin" seeds
}

seed_bitcode() {
    for file in "$kernels"/language/*.cl "$kernels"/control/*.cl "$kernels"/cases/*.cl; do
        clang-19 -cl-std=CL2.0 -target spir64 -Xclang -disable-llvm-passes -O0 \
            -cl-kernel-arg-info -S -emit-llvm -o - "$file" 2>/dev/null |
            sed '/^attributes/d; s/ #[0-9]*//g; s/ noundef//g; /^;/d' >"seeds/${file##*/}"
    done
}

seed_spirv() {
    for file in "$kernels"/shaders/*.comp "$kernels"/shaders/*.vert; do
        glslangValidator --quiet --target-env vulkan1.2 -o "seeds/${file##*/}" "$file" >/dev/null
    done
    for file in "$kernels"/*/*.spvasm; do
        spirv-as --target-env spv1.3 -o "seeds/${file##*/}" "$file" 2>/dev/null
    done
}

seed_assembly() {
    seed_spirv
    for file in seeds/*; do
        spirv-dis --no-header --no-indent -o "$file" "$file"
    done
    cp -f "$kernels"/*/*.spvasm seeds
}

seed_hlsl() {
    cp "$kernels"/hlsl/*.hlsl seeds
}
