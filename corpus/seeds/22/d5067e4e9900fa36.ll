; minimized, reaches 616511cc 61651221
declare [18446744073709551615 x i8] @llvm.experimental.gc.relocate.a18446744073709551615s_struct12s(token, i32, i32)
