; reaches 61d1ec4c 61f40c78
!llvm.module.flags = !{!0}
!0 = !{i64 -1, !"Objective-C Image Info Section", !" splitDebugInlining: false, splitDebugInlining: false, __objc_imageinfo"}
