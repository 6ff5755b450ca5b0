!llvm.module.flags = !{!0}

!0 = !{i32 1, !"Objective-C GC Only", i32 2} ; error: module-flag.objc-gc-only, fix: i32 2 => i32 6
