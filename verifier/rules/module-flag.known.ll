!llvm.module.flags = !{!0, !1, !2}
!0 = !{i32 1, !"wchar_size", !"4"} ; error: module-flag.known, fix: !"4" => i32 4
!1 = !{i32 1, !"SemanticInterposition", !"on"} ; error: module-flag.known, fix: !"on" => i32 1
!2 = !{i32 6, !"Linker Options", !{}} ; error: module-flag.known, fix: Linker => Other
