; llvm: 20
@g = global i32 0, section "s", sanitize_memtag ; error: global.tagged-section, fix: section "s", =>
