# Makes rows of LW_SPIRV_NAME(kind, value, name) from the grammars of SPIRV-Headers, which have one
# key to a line. Its arguments are the core grammar, then OpenCL.std's.
function value(    text) {
    text = $0
    sub(/^[^:]*: */, "", text)
    gsub(/[", ]/, "", text)
    return text
}

function row(kind, number) {
    printf "LW_SPIRV_NAME(%s, %s, \"%s\")\n", kind, number, name
}

FNR == 1 { file++ }
/^ *"kind" *:/ { kind = value() }
/^ *"(enumerant|opname)" *:/ { name = value() }
/^ *"value" *:/ && kind ~ /^(Capability|ExecutionModel|BuiltIn|StorageClass)$/ { row(kind, value()) }
/^ *"opcode" *:/ && file == 2 { row("OpenCL", value()) }
