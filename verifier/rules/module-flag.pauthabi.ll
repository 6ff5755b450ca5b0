!llvm.module.flags = !{!0} ; needs !1
!0 = !{i32 1, !"aarch64-elf-pauthabi-platform", i32 2} ; error: module-flag.pauthabi, fix: !{!0} => !{!0, !1}
!1 = !{i32 1, !"aarch64-elf-pauthabi-version", i32 1}
