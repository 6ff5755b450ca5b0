!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", !"5"} ; error: module-flag.code-object-version, fix: !"5" => i32 500
