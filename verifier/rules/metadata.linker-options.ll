!llvm.linker.options = !{!0}

!0 = !{!"-l", i32 1} ; error: metadata.linker-options, fix: i32 1 => !"m"
